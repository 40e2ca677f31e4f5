// The lid of a gift's box, with the cards that were made for it.

/** @import { Card, Edition } from "../protocol.js" */
/** @import { Medium } from "../shelf/media.js" */
import { photoIn } from "../cards/photos.js";
import { cardPicture } from "../cards/pictures.js";
import { html, styled } from "../shared/dom.js";
import { drawLid } from "../shelf/lid.js";
import { OWN } from "../shelf/media.js";

const MOST_CARDS_SHOWN = 3;

await Promise.all([styled("crew/crew"), styled("gifts/gifts")]);

/** As the friend will see it. @param {Card} card @param {Medium[]} enclosed */
function pictureOf(card, enclosed) {
  const picture = cardPicture(card.picture, [{ ...card, id: "" }]);
  const photo = enclosed.find(({ kind, card: id }) => kind === "photo" && id === card.id);
  if (photo) photoIn(photo.data).then((image) => image && picture.append(image));
  return picture;
}

/** @param {Edition} edition @param {Medium[]} enclosed */
export function giftLid({ name, author, cards }, enclosed) {
  const made = cards.filter(({ id, first, drawing }) => first || drawing || id.startsWith(OWN));
  const pictures = made.slice(0, MOST_CARDS_SHOWN).map((card) => pictureOf(card, enclosed));
  const lid = drawLid(null, name, author);
  if (pictures.length)
    lid.firstChild?.replaceWith(html("span", { class: "fan paint-red" }, ...pictures));
  return html("div", { class: "gift" }, lid);
}
