// The rules, on one sheet.

/** @import { Box, Chapter } from "../protocol.js" */
import { TOPIC_PICTURES } from "../learning/pictures.js";
import { art, html, named, stamp, svg } from "../shared/dom.js";
import { addSheet, overflows } from "./sheets.js";

const POINTS = [12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6];

/** @param {Chapter} chapter */
function drawChapter({ topic, title, paragraphs }) {
  const heading = html("h2", {}, art(TOPIC_PICTURES[topic]), title);
  return html("div", {}, heading, ...paragraphs.map(({ text }) => html("p", {}, text)));
}

/**
 * @param {Element} pile
 * @param {Box} box
 * @param {string} name the edition's
 */
export function addRules(pile, box, name) {
  const title = { class: "art", viewBox: "0 0 560 124", "aria-hidden": "true" };
  const heading = html("h2", {}, svg("svg", title, stamp("title")), named(name));
  // Safari does not print CSS's columns.
  const [first, second] = [html("div"), html("div")];
  const area = addSheet(pile, "rules", heading, html("div", { class: "columns" }, first, second));
  const chapters = box.rules.map(drawChapter);
  for (const points of POINTS) {
    area.style.fontSize = `${points}pt`;
    first.append(...chapters);
    const half = (first.offsetHeight + 2 * first.offsetTop) / 2;
    second.append(...chapters.filter((each) => each.offsetTop + each.offsetHeight / 2 > half));
    if (!overflows(area)) return;
  }
}
