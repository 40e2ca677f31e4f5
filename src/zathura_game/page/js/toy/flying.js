// A picture that flies from one part of the screen to another.

/** @import { Clock } from "../game/clock.js" */
import { art, html } from "../shared/dom.js";

const SIZE = 64;

/** @param {DOMRect} box @param {number} scale */
function over({ x, y, width, height }, scale) {
  const [left, top] = [x + (width - SIZE) / 2, y + (height - SIZE) / 2];
  return { transform: `translate(${left}px, ${top}px) scale(${scale})` };
}

/**
 * @param {Clock} clock
 * @param {string} name
 * @param {DOMRect} from
 * @param {Element} to
 * @param {number} ms
 * @param {number} stay the part of that time for which it stays where it starts
 */
export async function fly(clock, name, from, to, ms, stay = 0) {
  const flyer = html("div", { class: "flyer" }, art(name));
  const start = over(from, Math.min(from.width, from.height) / SIZE);
  const keyframes = [start, { ...start, offset: stay }, over(to.getBoundingClientRect(), 0.6)];
  document.body.append(flyer);
  await clock.animate(flyer, keyframes, ms, "ease-in-out");
  flyer.remove();
}
