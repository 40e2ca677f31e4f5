// Listening to the microphone, until a signal ends it.

import { switchOn } from "../shared/devices.js";
import { RATE } from "./recordings.js";
import { setSession } from "./synth.js";

/** @typedef {(stream: MediaStream, signal: AbortSignal, onStart: () => void) => Promise<AudioBuffer | undefined>} Way */

/** @param {AbortSignal} signal @param {() => void} onStart @returns at our rate, if anything was heard */
export async function listen(signal, onStart) {
  const microphone = new AbortController();
  // A WebKit that records only MP4 often cannot decode the end of it.
  const way = window.MediaRecorder?.isTypeSupported("audio/webm") ? encoded : sampled;
  setSession("play-and-record");
  try {
    const stream = await switchOn({ audio: true }, microphone.signal);
    return signal.aborted ? undefined : await way(stream, signal, onStart);
  } finally {
    microphone.abort();
    setSession("playback");
  }
}

/** @type {Way} */
async function encoded(stream, signal, onStart) {
  const recorder = new MediaRecorder(stream, { mimeType: "audio/webm" });
  signal.addEventListener("abort", () => recorder.stop());
  /** @type {Blob} */
  const sound = await new Promise((resolve, reject) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
    recorder.onerror = reject;
    recorder.onstart = onStart;
    recorder.start();
  });
  const decoder = new OfflineAudioContext(1, 1, RATE);
  return decoder.decodeAudioData(await sound.arrayBuffer()).catch(() => undefined);
}

/** @type {Way} */
async function sampled(stream, signal, onStart) {
  const context = new AudioContext();
  /** @type {Float32Array<ArrayBuffer>[]} */
  const pieces = [];
  try {
    await context.audioWorklet.addModule(new URL("microphone-worklet.js", import.meta.url));
    const listener = new AudioWorkletNode(context, "listener");
    listener.port.onmessage = ({ data }) => pieces.push(data) === 1 && onStart();
    context.createMediaStreamSource(stream).connect(listener).connect(context.destination);
    context.resume();
    if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
    listener.port.onmessage = null;
  } finally {
    context.close();
  }
  if (!pieces.length) return undefined;
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: pieces.length * pieces[0].length, sampleRate });
  for (const [n, piece] of pieces.entries()) buffer.copyToChannel(piece, 0, n * piece.length);
  const converter = new OfflineAudioContext(1, Math.ceil(buffer.duration * RATE), RATE);
  const source = new AudioBufferSourceNode(converter, { buffer });
  source.connect(converter.destination);
  source.start();
  return converter.startRendering();
}
