// Hands on the toy: flicking, winding and throwing. Each is only a livelier way to press a button,
// so a tap or Enter does the same, and how hard it is done changes no luck.

import { settings } from "../shared/settings.js";

/** @typedef {"turn" | "throw"} Grip */

// A finger that moves less than this is tapping.
const DRAG_PX = 8;
const DEGREES_A_CLICK = 40;
const FULL_TURN = 330;

/** Where a device can, and only once the page has been touched. @param {number | number[]} ms */
export function vibrate(ms) {
  if (!settings.muted && "vibrate" in navigator && touched) navigator.vibrate(ms);
}

let touched = false;
addEventListener("pointerup", ({ pointerType }) => (touched ||= pointerType === "touch"));

/**
 * The piece follows a finger, and the button is pressed when it lets go or has gone right round.
 * @param {HTMLButtonElement} button
 * @param {Grip} grip
 * @param {() => HTMLElement | SVGElement | null} piece
 */
export function handle(button, grip, piece) {
  button.style.touchAction = "none";
  let dragged = false;
  // The click that a mouse adds to the end of a drag. Ours has no `detail`.
  const ignoreEcho = (/** @type {MouseEvent} */ click) => {
    if (dragged && click.detail) click.stopImmediatePropagation();
  };
  button.addEventListener("click", ignoreEcho, { capture: true });

  button.addEventListener("pointerdown", (down) => {
    dragged = false;
    const held = piece();
    if (!held || !down.isPrimary || down.button || button.matches(":disabled, [aria-disabled]"))
      return;
    const gesture = new AbortController();
    const { signal } = gesture;
    const follow = grip === "turn" ? turning(held, down) : carrying(held, down);
    const end = (/** @type {boolean} */ press) => {
      gesture.abort();
      Object.assign(held.style, { rotate: "", translate: "" });
      if (press) button.click();
    };
    const move = (/** @type {PointerEvent} */ to) => {
      dragged ||= Math.hypot(to.clientX - down.clientX, to.clientY - down.clientY) > DRAG_PX;
      if (dragged && follow(to)) end(true);
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", () => end(dragged), { signal });
    addEventListener("pointercancel", () => end(false), { signal });
  });
}

/**
 * @param {HTMLElement | SVGElement} piece
 * @param {PointerEvent} down
 * @returns {(to: PointerEvent) => boolean} whether it has gone right round
 */
function turning(piece, down) {
  const { x, y, width, height } = piece.getBoundingClientRect();
  const angleOf = (/** @type {PointerEvent} */ { clientX, clientY }) =>
    (Math.atan2(clientY - y - height / 2, clientX - x - width / 2) * 180) / Math.PI;
  let [last, turned, clicks] = [angleOf(down), 0, 0];
  return (to) => {
    turned += ((angleOf(to) - last + 540) % 360) - 180;
    last = angleOf(to);
    piece.style.rotate = `${turned}deg`;
    if (clicks !== (clicks = Math.trunc(turned / DEGREES_A_CLICK))) vibrate(6);
    return Math.abs(turned) > FULL_TURN;
  };
}

/**
 * @param {HTMLElement | SVGElement} piece
 * @param {PointerEvent} down
 * @returns {(to: PointerEvent) => boolean}
 */
function carrying(piece, down) {
  return ({ clientX, clientY }) => {
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    Object.assign(piece.style, { translate: `${dx}px ${dy}px`, rotate: `${dx - dy}deg` });
    return false;
  };
}
