// The house takes the screen.

/** @import { Clock } from "../game/clock.js" */
import { STILLNESS } from "../game/clock.js";
import { html, part } from "../shared/dom.js";

/**
 * @param {HTMLElement} scene is lifted out of its box, and put back afterwards
 * @param {string} sentence since the caption is covered meanwhile
 * @param {Clock} clock
 * @param {() => Promise<unknown>} act
 */
export async function closeUp(scene, sentence, clock, act) {
  if (STILLNESS.matches || clock.hurrying) return void (await act());
  const box = /** @type {HTMLElement} */ (scene.parentElement);
  const shade = html("div", { class: "shade" }, html("p", {}, sentence));
  const overlay = html("div", { class: "close-up", "aria-hidden": "true" }, shade, scene);
  // Inside the screen, so that it goes too if the player leaves.
  part("screen").append(overlay);
  const zoom = (/** @type {number} */ ms, /** @type {boolean} */ out) => {
    const [small, big] = [box.getBoundingClientRect(), scene.getBoundingClientRect()];
    const shift = `${small.x - big.x}px, ${small.y - big.y}px`;
    const inBox = `translate(${shift}) scale(${small.width / big.width})`;
    const order = (/** @type {(Keyframe | string)[]} */ keyframes) =>
      out ? keyframes.reverse() : keyframes;
    return Promise.all([
      clock.animate(scene, order([inBox, "none"]), ms, "ease-in-out"),
      clock.animate(shade, order([{ opacity: 0 }, { opacity: 1 }]), ms),
    ]);
  };
  await zoom(350, false);
  await act();
  await zoom(300, true);
  box.append(scene);
  overlay.remove();
}
