// The lid of a gift's box, with the cards that were made for it.

/** @import { Edition } from "../protocol.js" */
import { cardPicture } from "../cards/pictures.js";
import { html, styled } from "../shared/dom.js";
import { drawLid } from "../shelf/lid.js";
import { OWN } from "../shelf/media.js";

const MOST_CARDS_SHOWN = 3;

await Promise.all([styled("crew/crew"), styled("gifts/gifts")]);

/** @param {Edition} edition */
export function giftLid({ name, author, cards }) {
  const made = cards.filter(({ id, first, drawing }) => first || drawing || id.startsWith(OWN));
  const pictures = made.slice(0, MOST_CARDS_SHOWN).map((card) => cardPicture(card.picture, [card]));
  const lid = drawLid(null, name, author);
  if (pictures.length)
    lid.firstChild?.replaceWith(html("span", { class: "fan paint-red" }, ...pictures));
  return html("div", { class: "gift" }, lid);
}
