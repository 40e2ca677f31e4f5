// A card's picture: the joke, with badges for the first things to do.

/** @import { Card, Step } from "../protocol.js" */
import { html } from "../shared/dom.js";
import { OWN } from "../shelf/media.js";
import { effectBadge, moreBadge, signOf, stepsOf } from "./badges.js";
import { fetchKit } from "./kit.js";
import { drawingOf, print } from "./press.js";

// Any more would be too small to make out on a phone.
const MOST_BADGES = 2;

/**
 * The badges show at once, and the joke when it has come. The player's ship is in currentColor.
 * @param {string | undefined} pictureId A built-in card's id. Without it, the first step is drawn.
 * @param {(Card | Step)[]} parts A whole card stands for its steps.
 */
export function cardPicture(pictureId, parts) {
  const steps = parts.flatMap(stepsOf);
  const sign = steps[0] ? signOf(steps[0]) : "none";
  const badges = html(
    "div",
    { class: "card-badges" },
    ...steps.slice(0, MOST_BADGES).map(effectBadge),
  );
  if (steps.length > MOST_BADGES) badges.append(moreBadge());
  const picture = html("div", { class: "card-picture", "aria-hidden": "true" }, badges);
  const card = parts.find((each) => "id" in each);
  jokeOf(pictureId, card, sign).then((joke) => joke && picture.prepend(joke), console.warn);
  return picture;
}

/** A photo on this device, or else its drawing. @param {string | undefined} pictureId @param {Card | undefined} card @param {string} sign */
async function jokeOf(pictureId, card, sign) {
  const photo = card?.id.startsWith(OWN) && (await (await import("./photos.js")).photoOf(card.id));
  if (photo) return photo;
  if (card?.drawing) return (await import("./drawings.js")).printDrawing(card.drawing);
  await fetchKit([pictureId]);
  const drawing =
    drawingOf(`card-${pictureId}`) ?? drawingOf(`effect-${sign === "space" ? "ahead" : sign}`);
  return drawing && print(drawing, "0 0 160 120");
}

/**
 * The card's lead character or prop alone, drawn round 0,0 in a box of 100. It may be slow to come.
 * @param {string} pictureId or a card's own drawing, which begins with a capital
 */
export async function cardVisitor(pictureId) {
  if (/^[A-Z]/.test(pictureId)) {
    return import("./drawings.js").then(
      (it) => it.cutOutDrawing(pictureId),
      () => undefined,
    );
  }
  await fetchKit([pictureId]);
  const name = drawingOf(`card-${pictureId}`)?.dataset.visitor;
  const drawing = name && drawingOf(name);
  if (!drawing) return undefined;
  const visitor = print(drawing, "-50 -50 100 100");
  visitor.setAttribute("overflow", "visible");
  return visitor;
}
