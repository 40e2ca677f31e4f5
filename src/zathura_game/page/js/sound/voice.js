// Reading aloud, with the browser's own speech.

import { nameOfLanguage } from "../shared/language-choice.js";
import { notice } from "../shared/notice.js";
import { isSilent } from "../shared/role.js";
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
const VOICES_MS = 1500;

let primed = false;
let hushes = 0;
let isRecorded = false;
/** @type {((outcome: Outcome) => void) | undefined} */
let finish;

/** Voices spell capitals out, and read a hyphen before a number as a minus. @param {string} text */
function pronounceable(text) {
  return text.replace(/\p{Lu}{2,}/gu, (word) => word.toLowerCase()).replace(/-(?=\d)/g, " ");
}

/** The others send what they say to their makers, so they are never given a word. @param {string} tag */
function voicesOf(tag) {
  const all = speech?.getVoices() ?? [];
  return all.filter((voice) => voice.localService && isSameLanguage(voice.lang, tag));
}

export function hasVoice(tag = language) {
  return voicesOf(tag).length > 0;
}

/** @type {Promise<unknown> | undefined} */
let waited;

/** Chrome lists its voices a moment after it is first asked, and those on the internet first. */
function voicesArrived() {
  waited ??= new Promise((resolve) => {
    speech?.addEventListener?.("voiceschanged", () => hasVoice() && resolve(true));
    setTimeout(resolve, speech ? VOICES_MS : 0);
  });
  return waited;
}

/** @param {string} tag which has a voice */
function chooseVoice(tag) {
  const voices = voicesOf(tag);
  const defaults = voices.filter((voice) => voice.default);
  const { language: root, region } = new Intl.Locale(tag).maximize();
  const accents = [navigator.language, `${root}-${region}`];
  const likeliest = accents.map((each) => voices.find((v) => v.lang.replace("_", "-") === each));
  const voice = [defaults.length === 1 && defaults[0], ...likeliest].find(Boolean) || voices[0];
  // On iOS all claim to be the default, joke voices too. Given only a language, it takes the real
  // one, and that is safe if it has no other kind.
  const mayPick = defaults.length > 1 && speech?.getVoices().every((each) => each.localService);
  return { voice: mayPick ? undefined : voice, lang: voice.lang };
}

/** @param {string} text @param {string} tag which has a voice */
function utteranceOf(text, tag) {
  const utterance = new SpeechSynthesisUtterance(text);
  const { voice, lang } = chooseVoice(tag);
  if (voice) utterance.voice = voice;
  utterance.lang = lang;
  return utterance;
}

/** @type {Set<string>} */
const missed = new Set();

/** Once, unless Read aloud is switched on again. @param {string} tag */
function sayThereIsNoVoice(tag) {
  if (missed.has(tag)) return;
  missed.add(tag);
  const name = nameOfLanguage(tag, language);
  notice(
    speech
      ? tr(
          "This device has no voice of its own for this language: {language}. To add one, open the device's settings and look for Speech, Spoken Content or Text-to-speech.",
          { language: name },
        )
      : tr("This browser has no voice to read with. Try another, or install a voice."),
  );
}

function isWanted() {
  return settings.readAloud && !isSilent();
}

/**
 * Stops whatever was being said.
 * @param {string} text
 * @param {string} tag of the language that it is in, and that its voice must be of
 * @returns {Promise<Outcome>}
 */
export async function say(text, tag = language) {
  hush();
  if (!isWanted()) return "failed";
  if (!hasVoice(tag)) {
    const ours = hushes;
    await voicesArrived();
    if (ours !== hushes) return "stopped";
  }
  if (!speech || !hasVoice(tag)) {
    sayThereIsNoVoice(tag);
    return "failed";
  }
  const utterance = utteranceOf(pronounceable(text), tag);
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

/**
 * A card's recording is heard whether or not Read aloud is on. It stops whatever was being said.
 * @param {string} card
 * @returns {Promise<Outcome>}
 */
export async function sayRecorded(card) {
  hush();
  const ours = hushes;
  const loading = import("./recordings.js").then(({ recordingOf }) => recordingOf(card));
  const source = await loading.catch(() => {});
  if (ours !== hushes) return "stopped";
  if (!source || isSilent()) return "failed";
  return new Promise((resolve) => {
    const end = (/** @type {Outcome} */ outcome) => {
      if (finish !== end) return;
      [finish, isRecorded] = [undefined, false];
      clearTimeout(timer);
      source.stop();
      dispatchEvent(new Event("spoken"));
      resolve(outcome);
    };
    // By the clock, since a device with no speaker never gets to the end.
    const timer = setTimeout(end, 1000 * (source.buffer?.duration ?? 0) + 200, "said");
    [finish, isRecorded] = [end, true];
    dispatchEvent(new Event("speaking"));
    source.start();
  });
}

export function hush() {
  hushes += 1;
  finish?.("stopped");
}

/** Call it during a tap. */
export function prime() {
  if (primed || !isWanted() || !hasVoice()) return;
  primed = true;
  speech?.speak(utteranceOf("", language));
}

for (const press of ["click", "keydown"]) addEventListener(press, prime, { capture: true });
addEventListener("pagehide", hush);
// Asking is what makes a browser load them.
followSettings(() => settings.readAloud && speech?.getVoices());
followSettings(() => isWanted() || (isRecorded && !isSilent()) || hush());
followSettings(() => settings.readAloud || missed.clear());
