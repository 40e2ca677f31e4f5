// A card's picture: the joke, with badges for the first things to do.

/** @import { Card, Step } from "../protocol.js" */
import { html } from "../shared/dom.js";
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
  fetchKit([pictureId]).then(() => {
    const drawing =
      drawingOf(`card-${pictureId}`) ?? drawingOf(`effect-${sign === "space" ? "ahead" : sign}`);
    if (drawing) picture.prepend(print(drawing, "0 0 160 120"));
  });
  return picture;
}

/**
 * The card's lead character or prop alone, drawn round 0,0 in a box of 100. It may be slow to come.
 * @param {string | undefined} pictureId
 */
export async function cardVisitor(pictureId) {
  await fetchKit([pictureId]);
  const name = drawingOf(`card-${pictureId}`)?.dataset.visitor;
  const drawing = name && drawingOf(name);
  if (!drawing) return undefined;
  const visitor = print(drawing, "-50 -50 100 100");
  visitor.setAttribute("overflow", "visible");
  return visitor;
}
