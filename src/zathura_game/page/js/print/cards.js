// Every copy of every card, nine to a sheet.

/** @import { CardFace } from "../protocol.js" */
import { drawInstruction } from "../cards/instructions.js";
import { cardPicture } from "../cards/pictures.js";
import { html, named } from "../shared/dom.js";
import { opening, tr } from "../shared/words.js";
import { addSheet, flow, inGroups, overflows, shrinkToFit } from "./sheets.js";

const CARDS_A_SHEET = 9;
/** Cards are all of one size, so that they mix. Words that need room take it in these steps. */
const SQUEEZES = ["snug", "tight", "tighter", "tightest"];
const OPENING_LETTERS = 90;
// As much as is sure to fit on a sheet, ending with a word.
const PASSAGE = /.{1,1500}(?:\s|$)|.{1,1500}/gu;

/** @param {CardFace} face */
function wordsOf({ text, instructions }) {
  const own = html("p", { class: "card-text", dir: "auto", translate: "no" }, text);
  return [own, ...instructions.map(drawInstruction)];
}

/** @param {CardFace} face */
function drawCard(face) {
  const picture = cardPicture(face.picture ?? undefined, [face.card]);
  const words = html("div", { class: "card-words" }, ...wordsOf(face));
  const element = html("div", { class: "paper-card", "data-card": face.card.id }, picture, words);
  if (face.card.first) picture.append(html("b", { class: "comes-first" }, "1"));
  return { face, words, element };
}

/** @param {Element} pile @param {CardFace[]} faces */
export function addCards(pile, faces) {
  let cards = faces.flatMap((face) =>
    Array.from({ length: face.card.count }, () => drawCard(face)),
  );
  for (const group of inGroups(cards, CARDS_A_SHEET)) {
    addSheet(pile, "cards", ...group.map(({ element }) => element));
  }
  // All are measured before any is changed, so the page is laid out only a few times.
  for (const squeeze of SQUEEZES) {
    cards = cards.filter(({ words }) => overflows(words));
    for (const { element } of cards) element.dataset.squeeze = squeeze;
  }
  cards = cards.filter(({ words }) => overflows(words));

  const long = [...new Set(cards.map(({ face }) => face))];
  for (const { face, words, element } of cards) {
    element.dataset.squeeze = "tight";
    const text = opening(face.text.replace(/\n/g, " "), OPENING_LETTERS);
    const does = tr("Read long card {number}, on the last pages.", {
      number: long.indexOf(face) + 1,
    });
    words.replaceChildren(html("div", {}, ...wordsOf({ ...face, text, instructions: [{ does }] })));
  }
  shrinkToFit(cards.map(({ words }) => words.children[0]));
  flow(pile, "long-cards", long.flatMap(inFull));
}

/** @param {CardFace} face @param {number} index */
function inFull({ text, instructions }, index) {
  const title = html("h2", {}, tr("Long card {number}", { number: index + 1 }));
  const block = (/** @type {Node} */ content) => html("div", { class: "block" }, content);
  const [first, ...rest] = passagesOf(text).map((each) => html("p", {}, named(each)));
  const orders = instructions.flatMap((each) => {
    const before = passagesOf(each.option ?? "");
    const option = before.pop();
    return [
      ...before.map((one) => html("p", {}, named(one))),
      drawInstruction({ ...each, option }),
    ];
  });
  return [html("div", { class: "block titled" }, title, first), ...[...rest, ...orders].map(block)];
}

/** @param {string} text */
function passagesOf(text) {
  return [...(text.match(PASSAGE) ?? [])];
}
