// Reading aloud, with the browser's own speech.

import { followSettings, settings } from "../shared/settings.js";

/** @typedef {"said" | "stopped" | "failed"} Outcome */

/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;
// Some browsers never report the end of a speech, so each gets ample time and no more.
const LONGEST = { ms: 4000, msALetter: 130 };

/** @type {((outcome: Outcome) => void) | undefined} */
let finish;

/** Voices spell capitals out, and read a hyphen before a number as a minus. @param {string} text */
function pronounceable(text) {
  return text.replace(/\b[A-Z]{2,}\b/g, (word) => word.toLowerCase()).replace(/-(?=\d)/g, " ");
}

/** One on this device if there is one, since the others send what they say to their makers. */
function chooseVoice() {
  const voices = speech?.getVoices().filter((v) => v.localService && v.lang.startsWith("en")) ?? [];
  return (
    voices.find((voice) => voice.default) ?? voices.find((v) => v.lang === "en-US") ?? voices[0]
  );
}

/**
 * Stops whatever was being said.
 * @param {string} text
 * @returns {Promise<Outcome>}
 */
export async function say(text) {
  hush();
  if (!speech || !settings.readAloud) return "failed";
  const utterance = new SpeechSynthesisUtterance(pronounceable(text));
  const voice = chooseVoice();
  if (voice) utterance.voice = voice;
  utterance.lang = voice?.lang ?? "en";
  utterance.rate = settings.pace === "young" ? 0.9 : 1;
  return new Promise((resolve) => {
    const end = (/** @type {Outcome} */ outcome) => {
      clearTimeout(timer);
      if (finish === end) finish = undefined;
      resolve(outcome);
    };
    const timer = setTimeout(end, LONGEST.ms + LONGEST.msALetter * text.length, "failed");
    finish = end;
    utterance.onend = () => end("said");
    utterance.onerror = () => end("failed");
    speech.speak(utterance);
  });
}

export function hush() {
  if (!finish) return;
  finish("stopped");
  speech?.cancel();
}

// iOS speaks only once it has been asked to during a tap.
let primed = false;
for (const press of ["click", "keydown"]) {
  const prime = () => {
    if (primed || !settings.readAloud) return;
    primed = true;
    speech?.speak(new SpeechSynthesisUtterance(""));
  };
  addEventListener(press, prime, { capture: true });
}
addEventListener("pagehide", hush);
followSettings(() => settings.readAloud || hush());
