// Playing notes and noises through Web Audio.

import { isSilent } from "../shared/role.js";
import { followSettings, settings } from "../shared/settings.js";

/**
 * @typedef {object} Note
 * @property {OscillatorType | "noise"} wave
 * @property {number} at ms from now
 * @property {number} ms
 * @property {number} from the pitch in Hz, or the middle of a noise's band
 * @property {number} to
 * @property {number} gain
 */

const VOLUME = 0.5;
// A running context keeps the processor busy, even in silence.
const SLEEP_MS = 4000;

/** @type {AudioContext | undefined} */
let context;
/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();
/** @type {Set<AudioScheduledSourceNode>} */
const sounding = new Set();
let [sleep, busyUntil] = [0, 0];

/** The context, ready to sound. There is none until the first press. @param {number} ms how long a sound will last */
export function wake(ms = 0) {
  if (context?.state !== "running") context?.resume();
  clearTimeout(sleep);
  busyUntil = Math.max(busyUntil, performance.now() + ms);
  sleep = setTimeout(() => context?.suspend(), busyUntil - performance.now() + SLEEP_MS);
  return context;
}

/** @param {"playback" | "play-and-record"} type */
export function setSession(type) {
  if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type });
}

/** iOS starts sound only during a tap, and needs another after each call or locked screen. */
function unlock() {
  if (settings.muted) return;
  // Otherwise an iPhone's silent switch mutes the toy, though not the voice.
  if (!context) setSession("playback");
  context ??= new AudioContext();
  wake();
}

/** @param {BaseAudioContext} on */
function noiseFor(on) {
  const made = noises.get(on);
  if (made) return made;
  const noise = on.createBuffer(1, on.sampleRate, on.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  noises.set(on, noise);
  return noise;
}

/**
 * @param {Note[]} notes
 * @param {AudioNode} output
 * @param {number} origin when they begin, by the output's own clock
 */
export function schedule(notes, output, origin) {
  const on = output.context;
  return notes.map(({ wave, at, ms, from, to, gain }) => {
    const start = origin + at / 1000;
    const end = start + ms / 1000;
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(on, { buffer: noiseFor(on), loop: true })
        : new OscillatorNode(on, { type: wave });
    const pitched =
      source instanceof OscillatorNode ? source : new BiquadFilterNode(on, { type: "bandpass" });
    if (pitched !== source) source.connect(pitched);
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const envelope = new GainNode(on, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * VOLUME, start + 0.004)
      .exponentialRampToValueAtTime(0.002, end);
    pitched.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
    return source;
  });
}

/** @param {Note[]} notes */
export function play(notes) {
  if (!context || isSilent()) return;
  wake();
  for (const source of schedule(notes, context.destination, context.currentTime)) {
    source.onended = () => sounding.delete(source);
    sounding.add(source);
  }
}

export function silence() {
  for (const source of sounding) source.stop();
  sounding.clear();
}

for (const press of ["click", "keydown"]) addEventListener(press, unlock, { capture: true });
followSettings(() => settings.muted && silence());
