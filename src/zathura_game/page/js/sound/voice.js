// Reading aloud, with the browser's own speech.

import { followSettings, settings } from "../shared/settings.js";
import { language } from "../shared/words.js";

/** @typedef {"said" | "stopped" | "failed"} Outcome */

/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;
// Some browsers never report the end of a speech, so each gets ample time and no more.
const LONGEST = { ms: 4000, msALetter: 130 };
// Until it has been asked to speak during a tap, iOS drops a speech without a word.
const UNPRIMED_MS = 800;

let primed = false;
/** @type {((outcome: Outcome) => void) | undefined} */
let finish;

/** Voices spell capitals out, and read a hyphen before a number as a minus. @param {string} text */
function pronounceable(text) {
  return text.replace(/\b[A-Z]{2,}\b/g, (word) => word.toLowerCase()).replace(/-(?=\d)/g, " ");
}

/** One on this device if there is one, since the others send what they say to their makers. */
function chooseVoice() {
  const ours = (/** @type {string} */ tag) => tag.slice(0, 2) === language.slice(0, 2);
  const voices = speech?.getVoices().filter((v) => v.localService && ours(v.lang)) ?? [];
  const defaults = voices.filter((voice) => voice.default);
  // On iOS all claim to be the default, joke voices too. Given none, it takes the real one.
  if (defaults.length > 1) return undefined;
  const likeliest = [navigator.language, "en-US"].map((tag) => voices.find((v) => v.lang === tag));
  return [...defaults, ...likeliest, ...voices].find(Boolean);
}

function isWanted() {
  return settings.readAloud && !settings.muted;
}

/**
 * Stops whatever was being said.
 * @param {string} text
 * @returns {Promise<Outcome>}
 */
export async function say(text) {
  hush();
  if (!speech || !isWanted()) return "failed";
  const utterance = new SpeechSynthesisUtterance(pronounceable(text));
  const voice = chooseVoice();
  if (voice) utterance.voice = voice;
  utterance.lang = voice?.lang ?? language;
  utterance.rate = settings.pace === "young" ? 0.9 : 1;
  return new Promise((resolve) => {
    const end = (/** @type {Outcome} */ outcome) => {
      if (finish !== end) return;
      finish = undefined;
      clearTimeout(timer);
      dispatchEvent(new Event("spoken"));
      resolve(outcome);
      // One that is left in the queue would hold up all the rest.
      if (outcome !== "said") speech.cancel();
    };
    const longest = LONGEST.ms + LONGEST.msALetter * text.length;
    let timer = setTimeout(end, primed ? longest : UNPRIMED_MS, "failed");
    finish = end;
    utterance.onstart = () => {
      clearTimeout(timer);
      timer = setTimeout(end, longest, "failed");
    };
    utterance.onend = () => end("said");
    utterance.onerror = () => end("failed");
    dispatchEvent(new Event("speaking"));
    speech.speak(utterance);
  });
}

export function hush() {
  finish?.("stopped");
}

/** Call it during a tap. */
export function prime() {
  if (primed || !isWanted()) return;
  primed = true;
  speech?.speak(new SpeechSynthesisUtterance(""));
}

for (const press of ["click", "keydown"]) addEventListener(press, prime, { capture: true });
addEventListener("pagehide", hush);
followSettings(() => isWanted() || hush());
