// Reading aloud, with the browser's own speech.

import { nameOfLanguage } from "../shared/language-choice.js";
import { notice } from "../shared/notice.js";
import { followSettings, settings } from "../shared/settings.js";
import { isSameLanguage, language, tr } from "../shared/words.js";

/** @typedef {"said" | "stopped" | "failed"} Outcome */

/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;
// Some browsers never report the end of a speech, so each gets ample time and no more.
// It is counted in bytes, since a Chinese character is a whole syllable.
const LONGEST = { ms: 4000, msAByte: 130 };
// Until it has been asked to speak during a tap, iOS drops a speech without a word.
const UNPRIMED_MS = 800;

let primed = false;
/** @type {((outcome: Outcome) => void) | undefined} */
let finish;

/** Voices spell capitals out, and read a hyphen before a number as a minus. @param {string} text */
function pronounceable(text) {
  return text.replace(/\p{Lu}{2,}/gu, (word) => word.toLowerCase()).replace(/-(?=\d)/g, " ");
}

/** @param {string} tag */
function voicesOf(tag) {
  return speech?.getVoices().filter((voice) => isSameLanguage(voice.lang, tag)) ?? [];
}

/** A browser that lists no voices may still have one, of its own language. */
export function hasVoice(tag = language) {
  if (speech?.getVoices().length) return voicesOf(tag).length > 0;
  return Boolean(speech) && isSameLanguage(navigator.language, tag);
}

/** One on this device if there is one, since the others send what they say to their makers. @param {string} tag */
function chooseVoice(tag) {
  const local = voicesOf(tag).filter((voice) => voice.localService);
  const voices = local.length ? local : voicesOf(tag);
  const defaults = voices.filter((voice) => voice.default);
  const { language: root, region } = new Intl.Locale(tag).maximize();
  const accents = [navigator.language, `${root}-${region}`];
  const likeliest = accents.map((each) => voices.find((v) => v.lang.replace("_", "-") === each));
  const voice =
    [defaults.length === 1 && defaults[0], ...likeliest, ...voices].find(Boolean) || undefined;
  // On iOS all claim to be the default, joke voices too. Given only a language, it takes the real one.
  return { voice: defaults.length > 1 ? undefined : voice, lang: voice?.lang ?? tag };
}

/** @type {Set<string>} */
const missed = new Set();

/** @param {string} tag */
function sayThereIsNoVoice(tag) {
  if (missed.has(tag)) return;
  missed.add(tag);
  const name = nameOfLanguage(tag, language);
  notice(
    tr("This device has no voice for this language: {language}. Add one in its settings.", {
      language: name,
    }),
  );
}

function isWanted() {
  return settings.readAloud && !settings.muted;
}

/**
 * Stops whatever was being said.
 * @param {string} text
 * @param {string} tag of the language that it is in, and that its voice must be of
 * @returns {Promise<Outcome>}
 */
export async function say(text, tag = language) {
  hush();
  if (!speech || !isWanted()) return "failed";
  if (!hasVoice(tag)) {
    sayThereIsNoVoice(tag);
    return "failed";
  }
  const utterance = new SpeechSynthesisUtterance(pronounceable(text));
  const { voice, lang } = chooseVoice(tag);
  if (voice) utterance.voice = voice;
  utterance.lang = lang;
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
    const longest = LONGEST.ms + LONGEST.msAByte * new Blob([text]).size;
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
// Asking is what makes a browser load them.
followSettings(() => settings.readAloud && speech?.getVoices());
followSettings(() => isWanted() || hush());
