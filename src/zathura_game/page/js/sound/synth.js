// Playing notes and noises through Web Audio.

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
const SESSION = { type: "playback" };

/** @type {{context: AudioContext, noise: AudioBuffer} | undefined} */
let audio;
/** @type {Set<AudioScheduledSourceNode>} */
const sounding = new Set();
let sleep = 0;

function wake() {
  if (audio?.context.state !== "running") audio?.context.resume();
  clearTimeout(sleep);
  sleep = setTimeout(() => audio?.context.suspend(), SLEEP_MS);
}

/** iOS starts sound only during a tap, and needs another after each call or locked screen. */
function unlock() {
  if (settings.muted) return;
  if (!audio) {
    // Otherwise an iPhone's silent switch mutes the toy, though not the voice.
    if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), SESSION);
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
    audio = { context, noise };
  }
  wake();
}

/** @param {Note[]} notes */
export function play(notes) {
  if (!audio || settings.muted) return;
  wake();
  const { context, noise } = audio;
  for (const { wave, at, ms, from, to, gain } of notes) {
    const start = context.currentTime + at / 1000;
    const end = start + ms / 1000;
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
        : new OscillatorNode(context, { type: wave });
    const pitched =
      source instanceof OscillatorNode
        ? source
        : new BiquadFilterNode(context, { type: "bandpass" });
    if (pitched !== source) source.connect(pitched);
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * VOLUME, start + 0.004)
      .exponentialRampToValueAtTime(0.002, end);
    pitched.connect(envelope).connect(context.destination);
    source.onended = () => sounding.delete(source);
    source.start(start);
    source.stop(end);
    sounding.add(source);
  }
}

export function silence() {
  for (const source of sounding) source.stop();
  sounding.clear();
}

for (const press of ["click", "keydown"]) addEventListener(press, unlock, { capture: true });
followSettings(() => settings.muted && silence());
