// A recorded voice is plain samples of one byte, since the browsers have no codec in common.

import { bytesIn } from "../shared/files.js";
import { mediumOf } from "../shelf/media.js";
import { wake } from "./synth.js";

export const RATE = 16_000;
export const MAX_SECONDS = 15;
// The µ-law, which spends most of a byte on quiet sounds.
const MU = 255;
const LOUDEST_GAIN = 8;

/** @param {Float32Array} samples at our rate */
export function packed(samples) {
  const peak = samples.reduce((most, each) => Math.max(most, Math.abs(each)), 1 / LOUDEST_GAIN);
  const letters = Array.from(samples.subarray(0, RATE * MAX_SECONDS), (sample) => {
    const level = Math.log1p((MU * Math.abs(sample)) / peak) / Math.log1p(MU);
    return String.fromCharCode(128 + Math.sign(sample) * Math.round(127 * level));
  });
  return btoa(letters.join(""));
}

/** @param {string} data */
export function unpacked(data) {
  return Float32Array.from(
    bytesIn(data),
    (byte) => (Math.sign(byte - 128) * ((1 + MU) ** (Math.abs(byte - 128) / 128) - 1)) / MU,
  );
}

/** Ready to start, if there is one and sound is allowed yet. @param {string} card */
export async function recordingOf(card) {
  const [voice, context] = [await mediumOf("voice", card), wake()];
  if (!voice || !context) return undefined;
  const samples = unpacked(voice.data);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  wake(1000 * buffer.duration);
  return source;
}
