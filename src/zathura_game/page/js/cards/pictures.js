// A card's picture: the joke, with a badge for each thing to do.

/** @import { Card, Step } from "../protocol.js" */
import { html } from "../shared/dom.js";
import { effectBadge, signOf, stepsOf } from "./badges.js";
import { fetchKit } from "./kit.js";
import { drawingOf, print } from "./press.js";

/**
 * The badges show at once, and the joke when it has come. The player's ship is in currentColor.
 * @param {string | undefined} pictureId A built-in card's id. Without it, the first step is drawn.
 * @param {(Card | Step)[]} parts A whole card stands for its steps.
 */
export function cardPicture(pictureId, parts) {
  const steps = parts.flatMap(stepsOf);
  const sign = steps[0] ? signOf(steps[0]) : "none";
  const badges = html("div", { class: "card-badges" }, ...steps.map(effectBadge));
  const picture = html("div", { class: "card-picture", "aria-hidden": "true" }, badges);
  fetchKit().then(() => {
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
  await fetchKit();
  const name = drawingOf(`card-${pictureId}`)?.dataset.visitor;
  const drawing = name && drawingOf(name);
  if (!drawing) return undefined;
  const visitor = print(drawing, "-50 -50 100 100");
  visitor.setAttribute("overflow", "visible");
  return visitor;
}
