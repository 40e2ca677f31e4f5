// Switching the microphone or the camera on, and off again.

import { Problem } from "./problem.js";
import { tr } from "./words.js";

/**
 * @param {MediaStreamConstraints} wanted
 * @param {AbortSignal} signal switches it off, even if it has yet to come on
 */
export async function switchOn(wanted, signal) {
  if (!isSecureContext) {
    throw new Problem(
      tr("A browser allows the microphone and the camera only at an address that begins https."),
    );
  }
  try {
    const stream = await navigator.mediaDevices.getUserMedia(wanted);
    const switchOff = () => {
      for (const track of stream.getTracks()) track.stop();
    };
    if (signal.aborted) switchOff();
    signal.addEventListener("abort", switchOff);
    return stream;
  } catch (error) {
    const wasRefused = error instanceof DOMException && error.name === "NotAllowedError";
    throw new Problem(
      wasRefused
        ? tr(
            "The browser said no. A grown-up can allow it in the browser's settings for this site.",
          )
        : wanted.audio
          ? tr("No microphone was found, or another app is using it.")
          : tr("No camera was found, or another app is using it."),
    );
  }
}
