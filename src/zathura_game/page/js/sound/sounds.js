// What the toy sounds like: clockwork, tin and a music box.

/** @import { Note } from "./synth.js" */

/**
 * @param {Note["wave"]} wave
 * @param {number} at
 * @param {number} ms
 * @param {number} from
 * @returns {Note[]}
 */
function note(wave, at, ms, from, to = from, gain = 0.25) {
  return [{ wave, at, ms, from, to, gain }];
}

/** @param {number} count @param {(index: number) => Note[]} make */
function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index)).flat();
}

/** @param {number} at */
function click(at, pitch = 2600) {
  return note("noise", at, 28, pitch, pitch, 0.7);
}

/** Struck tin rings at pitches that are not in tune. @param {number} at @param {number} pitch */
function clank(at, pitch) {
  return [1, 2.76, 5.4].flatMap((n) =>
    note("triangle", at, 300 / n, pitch * n, pitch * n, 0.3 / n),
  );
}

/**
 * @param {number[]} semitones above C
 * @param {Note["wave"]} wave
 */
function tune(semitones, beat = 110, wave = "triangle", gain = 0.3) {
  return semitones.flatMap((semitone, index) => {
    const pitch = 523 * 2 ** (semitone / 12);
    const ms = beat * (index === semitones.length - 1 ? 5 : 2);
    return note(wave, index * beat, ms, pitch, pitch, gain);
  });
}

export const SOUNDS = {
  yourTurn: tune([7, 12], 90, "sine", 0.2),
  spinner: times(13, (i) => click(650 * (i / 12) ** 1.9)),
  rattle: times(5, (i) => note("square", i * 90, 45, 330 + 45 * i, 300, 0.08)),
  slideBack: note("triangle", 0, 650, 800, 180, 0.35),
  whoosh: note("noise", 0, 700, 400, 3500, 0.6),
  wind: times(6, (i) => click(i * 55, 1500 + 180 * i)),
  press: note("sine", 0, 90, 220, 90, 0.6),
  card: [...note("noise", 0, 110, 900, 4500, 0.6), ...note("sine", 130, 700, 1760, 1760, 0.2)],
  shuffle: times(14, (i) => click(i * 45, 3600)),
  token: tune([4, 7, 12, 16], 75),
  star: tune([0, 4, 7, 12, 16, 19, 24], 70, "sine"),
  die: [0, 190, 340, 460, 550, 610].flatMap((at) => note("noise", at, 60, 750, 450, 1)),
  good: tune([0, 7, 12]),
  bad: tune([-8, -11], 190),
  snore: times(2, (i) => note("sawtooth", i * 500, 420, 70, 105, 0.18)),
  pulledIn: times(4, (i) => note("sine", i * 220, 300, 900 - 170 * i, 300 - 55 * i, 0.35)),
  spring: [...clank(0, 300), ...note("sine", 200, 450, 160, 1100, 0.4)],
  stomp: times(4, (i) => [
    ...clank(i * 210, i % 2 ? 150 : 190),
    ...note("sine", i * 210, 120, 110, 50),
  ]),
  zorgons: times(3, (i) => note("sawtooth", i * 260, 300, 170, 380, 0.13)),
  zap: [...note("square", 0, 300, 1600, 200, 0.1), ...clank(300, 520)],
  crash: [
    ...note("sawtooth", 0, 550, 1400, 250, 0.07),
    ...note("noise", 550, 900, 700, 70, 1.6),
    ...note("sine", 550, 500, 130, 40, 0.6),
    ...clank(850, 410),
  ],
  orb: times(18, (i) => click(1650 * (i / 17) ** 1.8, 900)),
  won: tune([0, 4, 7, 12, 7, 12, 16, 19, 24], 150),
  lost: tune([-5, -6, -7, -8, -17], 320, "sawtooth", 0.12),
};

/** @typedef {keyof typeof SOUNDS} Sound */
