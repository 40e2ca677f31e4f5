// Comparing what people type, whatever its accents, apostrophes or letter forms.

import { language } from "./words.js";

// What a letter with no accent to take off may stand for: ø, œ, ß, and Arabic's last letters.
const PLAIN = [..."abcdefghijklmnopqrstuvwxyz", "ae", "oe", "ss", "\u064a", "\u0643"];
const UNHEARD = /[\p{P}\p{Z}\p{C}`ʼ\u0640]|\p{Script=Inherited}|[\u0591-\u05c7]/gu;

/** @returns {(text: string) => string} what is left of a text to compare */
function hearing() {
  const { compare } = new Intl.Collator(language, { sensitivity: "base" });
  /** @type {Map<string, string>} */
  const letters = new Map();
  const plain = (/** @type {string} */ letter) => {
    if (!letters.has(letter)) letters.set(letter, PLAIN.find((p) => !compare(p, letter)) ?? letter);
    return String(letters.get(letter));
  };
  return (text) =>
    text
      .normalize("NFKD")
      .toUpperCase()
      .toLowerCase()
      .replace(UNHEARD, "")
      .replace(/\P{ASCII}/gu, plain);
}

/** @param {string} wanted @returns {(text: string) => boolean} whether a text holds it */
export function finder(wanted) {
  const heard = hearing();
  const sought = heard(wanted);
  return (text) => heard(text).includes(sought);
}

/** @param {string} one @param {string} other */
export function isSameName(one, other) {
  const heard = hearing();
  return heard(one) === heard(other);
}
