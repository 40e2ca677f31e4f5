// The lid of an edition's box.

import { art, html, named } from "../shared/dom.js";
import { tr } from "../shared/words.js";

const LONGEST_TITLE = 80;
/** By a built-in edition's key, or a mission's number. @type {Record<string, string>} */
const EMBLEMS = {
  standard: "zathura",
  quick: "rocket",
  expedition: "far-planet",
  own: "key",
  1: "die-safe",
  2: "zorgon",
  3: "tsouris",
  4: "robot",
  5: "far-comet",
  6: "far-galaxy",
  7: "meteor",
  8: "zathura",
};

/** @param {string | number} key one of one's own has none */
export function emblemOf(key) {
  return art(EMBLEMS[key] ?? EMBLEMS.own);
}

/** @param {string | null} key @param {string} title @param {string} [author] */
export function drawLid(key, title, author) {
  const sky = key?.replace(/^(mission|race)-/, "") ?? "own";
  const words = html("b", {}, named(title.slice(0, LONGEST_TITLE)));
  const by = author
    ? [" ", html("span", {}, tr("by {author}", { author: author.slice(0, LONGEST_TITLE) }))]
    : [];
  return html("span", { class: "box-lid", "data-sky": sky }, emblemOf(sky), words, ...by);
}
