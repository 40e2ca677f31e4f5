// Every sentence on the page goes through here, whole, with named blanks.

/** @typedef {Record<string, string | number>} Blanks */
/**
 * @typedef {object} Words
 * @property {string} language
 * @property {string} direction
 * @property {Record<string, string | Record<string, string>>} sentences by their English. One that
 *   counts has a form for each of Intl's categories.
 */

const FOLDER = new URL("../../words/", import.meta.url);
const WORDED_ATTRIBUTES = ["aria-label", "title", "placeholder", "alt"];
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @type {Words} */
const ENGLISH = { language: "en", direction: "ltr", sentences: {} };

export let language = ENGLISH.language;
let { direction } = ENGLISH;
/** @type {Map<string, any>} */
let sentences = new Map();

/** `es-MX` and `es` are one language here. @param {string} one @param {string} other */
export function isSameLanguage(one, other) {
  const root = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0];
  return root(one) === root(other);
}

/** @param {string} name */
async function fetchJson(name) {
  return (await fetch(new URL(`${name}.json`, FOLDER))).json();
}

/** @returns {Promise<string[]>} */
export function knownLanguages() {
  return fetchJson("languages");
}

/** English needs no download. @param {string} tag */
export async function useLanguage(tag) {
  /** @type {Words} */
  const words = tag === ENGLISH.language ? ENGLISH : await fetchJson(tag);
  ({ language, direction } = words);
  sentences = new Map(Object.entries(words.sentences));
  Object.assign(document.documentElement, { lang: language, dir: direction });
}

/** The language that was picked, or else the browser's. English stands in if need be. @param {string} picked */
export async function loadWords(picked) {
  const wanted = [picked, ...navigator.languages].filter(Boolean);
  if (isSameLanguage(wanted[0] ?? language, language)) return;
  try {
    const known = await knownLanguages();
    const [best] = wanted.flatMap((tag) => [
      ...known.filter((each) => each === tag),
      ...known.filter((each) => isSameLanguage(each, tag)),
    ]);
    if (best) await useLanguage(best);
  } catch (error) {
    console.warn(error);
  }
}

/** So that a name or a number which runs the other way cannot reorder the words round it. @param {string} text */
export function isolated(text) {
  return direction === "rtl" || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** @param {string} sentence @param {Blanks} blanks */
function filled(sentence, blanks) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => isolated(String(blanks[name])));
}

/** @param {string} sentence @param {Blanks} blanks */
export function tr(sentence, blanks = {}) {
  return filled(String(sentences.get(sentence) ?? sentence), blanks);
}

/**
 * A sentence whose form follows `count`, which fills the blank of that name.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Blanks} blanks
 */
export function trn(one, many, count, blanks = {}) {
  const form = sentences.get(one)?.[new Intl.PluralRules(language).select(count)];
  return filled(form ?? (count === 1 ? one : many), { ...blanks, count });
}

/** Puts a sentence in the catalogue, for `tr` to word later. @param {string} sentence */
export function marked(sentence) {
  return sentence;
}

/** @param {(string | number)[]} items */
export function listing(items) {
  // British, since the game's own sentences have no comma before "and".
  const lists = new Intl.ListFormat(language === ENGLISH.language ? "en-GB" : language);
  return lists.format(items.map((item) => isolated(String(item))));
}

/** A text's first words, if it is too long to give whole. @param {string} text @param {number} most */
export function opening(text, most) {
  const letters = [...text.trim().slice(0, 2 * most + 2)];
  const start = letters.slice(0, most + 1).join("");
  return letters.length > most ? `${start.replace(/\s+\S*$|.$/u, "")}…` : start;
}

/** Word the HTML that a screen is made from. @param {DocumentFragment} screen */
export function translate(screen) {
  for (const element of screen.querySelectorAll("*")) {
    if (element.closest('[translate="no"]')) continue;
    for (const name of WORDED_ATTRIBUTES) {
      const english = element.getAttribute(name);
      if (english) element.setAttribute(name, tr(english));
    }
    for (const node of element.childNodes) {
      if (!(node instanceof Text)) continue;
      node.data = node.data.replace(/\S(.*\S)?/s, (english) => tr(english.replace(/\s+/g, " ")));
    }
  }
}
