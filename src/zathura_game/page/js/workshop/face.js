// A card, as it will come out of the slot.

/** @import { DraftCard } from "../protocol.js" */
import { cardPicture } from "../cards/pictures.js";
import { html } from "../shared/dom.js";

const LONG_TEXT = 100;

/** @param {DraftCard} card */
export function cardFace(card) {
  const words = html("span", { dir: "auto", translate: "no" });
  const element = html(
    "div",
    { class: "card" },
    cardPicture(card.picture, [card]),
    html("p", {}, words),
  );
  if (card.first) element.children[0].append(html("b", { class: "comes-first" }, "1"));
  const word = (suggestion = "…") => {
    const text = card.text.trim() ? card.text : suggestion;
    if (words.textContent !== text) words.textContent = text;
    element.classList.toggle("long", text.length > LONG_TEXT);
  };
  word();
  return { element, word };
}
