// Every copy of every card, nine to a sheet.

/** @import { CardFace } from "../protocol.js" */
import { drawInstruction } from "../cards/instructions.js";
import { cardPicture } from "../cards/pictures.js";
import { html, named } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { addSheet, flow, inGroups, overflows } from "./sheets.js";

const CARDS_A_SHEET = 9;
/** Cards are all of one size, so that they mix. Words that need room take it in these steps. */
const SQUEEZES = ["snug", "tight", "tighter", "tightest"];
const OPENING_LETTERS = 90;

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
    const letters = [...face.text];
    const cut = letters.length > OPENING_LETTERS;
    const text = cut ? `${letters.slice(0, OPENING_LETTERS).join("")}…` : face.text;
    const does = tr("Read long card {number}, on the last pages.", {
      number: long.indexOf(face) + 1,
    });
    words.replaceChildren(...wordsOf({ ...face, text, instructions: [{ does }] }));
  }
  flow(pile, "long-cards", long.flatMap(inFull));
}

/** @param {CardFace} face @param {number} index */
function inFull({ text, instructions }, index) {
  const title = html("h2", {}, tr("Long card {number}", { number: index + 1 }));
  return [
    html("div", { class: "block titled" }, title, html("p", {}, named(text))),
    ...instructions.map((each) => html("div", { class: "block" }, drawInstruction(each))),
  ];
}
