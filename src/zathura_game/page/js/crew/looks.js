// How someone looks. A face is a crew member's id, a dot, and a character for each of these parts.

import { use } from "../house/layers.js";
import { svg } from "../shared/dom.js";

export const SKINS = [
  "#f8cfa8",
  "#b9744a",
  "#efbf8a",
  "#d08f5e",
  "#fde3cc",
  "#96603a",
  "#70462e",
  "#9fd068",
];
export const TINTS = [
  "#f07f1e",
  "#3a2430",
  "#2a3052",
  "#f7c63c",
  "#8a5226",
  "#a9b2bb",
  "#fdf6e0",
  "#f78cc0",
  "#4ea3f0",
];
/** How many there are of each, in the order of a face's characters. Stored faces rely on it. */
export const PARTS = {
  skin: SKINS.length,
  hair: 12,
  tint: TINTS.length,
  glasses: 5,
  extra: 8,
  pet: 6,
  ship: 4,
};
/** @typedef {Record<keyof typeof PARTS, number>} Looks */

// For whoever has built no face.
const BY_SEAT = ["000", "111", "222", "3331"];

/** @param {{face?: string}} player @param {number} seat @returns {Looks} */
export function looksOf({ face }, seat = 0) {
  const code = face?.split(".")[1] || BY_SEAT[seat % BY_SEAT.length];
  const parts = Object.entries(PARTS).map(([part, count], at) => {
    const choice = Number.parseInt(code[at], 36);
    return [part, choice < count ? choice : 0];
  });
  return Object.fromEntries(parts);
}

/** @param {Looks} looks */
export function spelled(looks) {
  const parts = /** @type {(keyof Looks)[]} */ (Object.keys(PARTS));
  return parts.map((part) => looks[part].toString(36)).join("");
}

/**
 * Standing on 0,0. Its last three parts hold a hat, a mood and any glasses.
 * @param {Looks} looks
 * @param {string} color
 * @param {string} [mood]
 */
export function drawPerson({ skin, hair, tint, glasses, extra }, color, mood) {
  const hairy = (/** @type {string} */ name) => use(name, { fill: TINTS[tint] });
  const style = hair.toString(36);
  const head = [hairy(`back-${style}`), use("pyjamas"), use("head"), hairy(`hair-${style}`)];
  return svg(
    "g",
    { class: `paint-${color}`, fill: SKINS[skin] },
    svg("g", {}, ...head, extra > 0 && hairy(`extra-${extra}`)),
    svg("g"),
    svg("g", {}, mood && use(mood)),
    svg("g", {}, glasses > 0 && use(`glasses-${glasses}`)),
  );
}

/** Head and shoulders, on a tin badge. @param {{color: string, face?: string}} player @param {number} [seat] */
export function faceArt(player, seat, mood = "calm") {
  const frame = { viewBox: "-33 -88 66 66", class: `art face paint-${player.color}` };
  const person = drawPerson(looksOf(player, seat), player.color, mood);
  return svg("svg", { ...frame, "aria-hidden": "true" }, person);
}
