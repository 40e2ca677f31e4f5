// The music: a music box adrift in space. It tightens as the house falls and as the race nears its end.

/** @import { Note } from "./synth.js" */

/** @typedef {{danger: number, spiral: boolean}} Mood `danger` runs from 0 to 1, at the last piece */

const A = 440;
const REST = null;
/** Semitones from A, a chord to a bar. */
const CHORDS = [
  [0, 3, 7],
  [-4, 0, 3],
  [3, 7, 10],
  [-2, 2, 5],
  [0, 3, 7],
  [5, 8, 12],
  [-4, 0, 3],
  [-5, -1, 2],
];
/** Two tunes over those chords, in eighths. Every third time round, the chords play alone. */
const TUNES = [
  [
    [7, REST, 12, REST, 15, 14, 12, REST],
    [8, REST, 12, REST, 15, REST, REST, REST],
    [10, REST, 15, REST, 19, 17, 15, REST],
    [14, REST, 10, 12, 14, REST, REST, REST],
    [7, REST, 12, REST, 15, 14, 12, REST],
    [17, REST, 20, REST, 19, 17, 12, REST],
    [15, REST, 12, REST, 8, 10, 12, REST],
    [11, REST, 14, REST, 19, REST, REST, REST],
  ],
  [
    [19, REST, REST, 15, 12, REST, 15, REST],
    [20, REST, REST, 15, 12, REST, REST, REST],
    [19, REST, REST, 15, 10, REST, 15, 19],
    [17, REST, 14, REST, 10, REST, REST, REST],
    [12, 14, 15, REST, 19, REST, 24, REST],
    [20, REST, 17, REST, 12, REST, 17, REST],
    [15, 17, 15, REST, 12, REST, 8, REST],
    [7, REST, 11, REST, 14, REST, REST, REST],
  ],
];

/**
 * @param {Note["wave"]} wave
 * @param {number} semitone
 * @param {number} at
 * @param {number} ms
 * @param {number} gain
 * @returns {Note}
 */
function note(wave, semitone, at, ms, gain) {
  const pitch = A * 2 ** (semitone / 12);
  return { wave, at, ms, from: pitch, to: pitch, gain };
}

/**
 * @param {number} number of the bar, from 0
 * @param {Mood} mood
 * @returns {{ms: number, notes: Note[]}}
 */
export function bar(number, { danger, spiral }) {
  const eighth = 30_000 / (76 + 36 * danger + (spiral ? 20 : 0));
  const [root, ...rest] = CHORDS[number % CHORDS.length];
  const tune = TUNES[Math.floor(number / CHORDS.length) % 3]?.[number % CHORDS.length] ?? [];
  const notes = Array.from({ length: 8 }, (_, step) => {
    const at = step * eighth;
    const pitch = tune[step] ?? REST;
    const chordTone = [root, ...rest, rest[0]][step % 4];
    return [
      pitch !== REST && note("sine", pitch, at, 5 * eighth, 0.11),
      step % (danger < 0.5 ? 4 : 2) === 0 && note("triangle", root - 24, at, 4 * eighth, 0.16),
      (spiral || step % 2 === 1) &&
        note("triangle", chordTone - (spiral ? 0 : 12), at, 2 * eighth, 0.05),
      // Clockwork, and at the last a note that rubs against the chord.
      danger >= 0.3 && step % (danger < 0.7 ? 2 : 1) === 0 && note("noise", 34, at, 30, 0.14),
      danger >= 0.85 && step % 2 === 0 && note("sawtooth", root - 18, at, 2 * eighth, 0.03),
    ];
  });
  return { ms: 8 * eighth, notes: notes.flat().filter((each) => each !== false) };
}
