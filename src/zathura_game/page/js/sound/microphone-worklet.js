// It runs beside the microphone, and hands each piece of sound to the page.

const { AudioWorkletProcessor, registerProcessor } = /** @type {any} */ (globalThis);

class Listener extends AudioWorkletProcessor {
  /** @param {Float32Array[][]} inputs */
  process([[samples]]) {
    if (samples) this.port.postMessage(samples.slice());
    return true;
  }
}

registerProcessor("listener", Listener);
