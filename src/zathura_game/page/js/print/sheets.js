// Sheets of paper, and filling them.

import { html, svg } from "../shared/dom.js";
import { marked } from "../shared/words.js";

/** @typedef {{name: string, size: string, width: number, height: number}} Paper */

/** What is drawn on, in mm. Browsers and printers keep the rest for their margins. */
export const PAPERS = [
  { name: marked("A4"), size: "A4", width: 186, height: 266 },
  { name: marked("Letter"), size: "letter", width: 186, height: 248 },
];
export const MARGIN_MM = 12;
/** The line at the foot of every sheet. */
export const FOOT_MM = 6;
const [SHRINK, LEAST_SCALE] = [0.95, 0.2];

/**
 * Adds a sheet, and returns the part of it that is to be filled.
 * @param {Element} pile
 * @param {string} kind
 * @param {...Element} content
 */
export function addSheet(pile, kind, ...content) {
  const area = html("div", { class: `sheet-area sheet-${kind}` }, ...content);
  const sheet = html("div", { class: "sheet" }, area, html("p", { class: "sheet-foot" }));
  pile.append(html("div", { class: "sheet-place" }, sheet));
  return area;
}

/**
 * Takes as many sheets as the blocks need. No block is split.
 * @param {Element} pile
 * @param {string} kind
 * @param {HTMLElement[]} blocks
 */
export function flow(pile, kind, blocks) {
  if (!blocks.length) return;
  let area = addSheet(pile, kind);
  for (const block of blocks) area.append(block);
  const room = area.clientHeight;
  // Heights are rounded, perhaps down.
  const heights = blocks.map((block) => block.offsetHeight + 1);
  let filled = 0;
  for (const [index, block] of blocks.entries()) {
    if (filled && filled + heights[index] > room) [area, filled] = [addSheet(pile, kind), 0];
    if (block.parentNode !== area) area.append(block);
    filled += heights[index];
  }
}

/** @param {Element} element */
export function overflows(element) {
  return element.scrollHeight > element.clientHeight;
}

/**
 * Each is laid out wider and then scaled down, until its parent holds it. A smaller font would not
 * do, since a browser may have a minimum.
 * @param {Element[]} contents each alone in a parent of a fixed size
 * @param {() => void} [arrange] called before each measuring
 */
export function shrinkToFit(contents, arrange = () => {}) {
  let left = contents.filter((each) => each instanceof HTMLElement);
  for (let scale = 1; left.length && scale > LEAST_SCALE; scale *= SHRINK) {
    for (const each of left) {
      each.classList.add("shrunk");
      each.style.setProperty("--shrunk", String(scale));
    }
    arrange();
    left = left.filter((each) => {
      const room = each.parentElement?.clientHeight ?? 0;
      return each.offsetHeight * scale > room || each.scrollWidth > each.clientWidth + 1;
    });
  }
}

/**
 * A drawing at its true size.
 * @param {number} width in mm, as is the height
 * @param {number} height
 * @param {string} viewBox
 * @param {...Element} content
 */
export function drawing(width, height, viewBox, ...content) {
  const element = svg("svg", { class: "art", viewBox, "aria-hidden": "true" }, ...content);
  Object.assign(element.style, { width: `${width}mm`, height: `${height}mm` });
  return element;
}

/**
 * A block with a heading, and what to do with it.
 * @param {string} title
 * @param {string} advice
 * @param {...Element} content
 */
export function titled(title, advice, ...content) {
  const heading = [html("h2", {}, title), html("p", {}, advice)];
  return html("div", { class: "block titled" }, ...heading, ...content);
}

/** @template T @param {T[]} items @param {number} size */
export function inGroups(items, size) {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, n) => items.slice(n * size, (n + 1) * size));
}
