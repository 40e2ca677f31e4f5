// The rules, on one sheet.

/** @import { Box, Chapter } from "../protocol.js" */
import { TOPIC_PICTURES } from "../learning/pictures.js";
import { art, html, named, stamp, svg } from "../shared/dom.js";
import { addSheet, shrinkToFit } from "./sheets.js";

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
  const rules = html("div", {}, heading, html("div", { class: "columns" }, first, second));
  addSheet(pile, "rules", rules);
  const chapters = box.rules.map(drawChapter);
  shrinkToFit([rules], () => {
    first.append(...chapters);
    const half = (first.offsetHeight + 2 * first.offsetTop) / 2;
    second.append(...chapters.filter((each) => each.offsetTop + each.offsetHeight / 2 > half));
  });
}
