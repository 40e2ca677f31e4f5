// A tap or a key skips ahead. The same press never also makes a move.

/** @import { Playback } from "./playback.js" */
import { part } from "../shared/dom.js";
import { isPress } from "../shared/presses.js";

const DOUBLE_TAP = { ms: 400, px: 40 };

/** @param {Event} event */
function isForSomethingElse({ target }) {
  return target instanceof Element && target.closest("a, button:enabled, input, select, dialog");
}

/** @param {Playback} playback */
export function skipOnPress(playback) {
  part("go-on").addEventListener("click", () => playback.skip());
  addEventListener("keydown", (event) => {
    if (!isPress(event) || !playback.playing || isForSomethingElse(event)) return;
    // Otherwise this key would go on to press whichever control the skip brings up.
    event.preventDefault();
    playback.skip();
  });

  // A tap that begins during a move is a skip, even if a control has appeared under it by its end.
  let skipping = false;
  addEventListener("pointerdown", (event) => {
    skipping = playback.playing && !isForSomethingElse(event);
  });
  /** @type {MouseEvent | undefined} */
  let lastAct;
  addEventListener(
    "click",
    (event) => {
      if (event.detail === 0) return;
      shieldAnswers();
      if (!skipping) {
        lastAct = isForSomethingElse(event) ? event : lastAct;
        return;
      }
      skipping = false;
      event.stopPropagation();
      event.preventDefault();
      if (!lastAct || !isDoubleTap(lastAct, event)) playback.skip();
    },
    { capture: true },
  );
}

/** @param {MouseEvent} first @param {MouseEvent} second */
function isDoubleTap(first, second) {
  const apart = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.ms && apart < DOUBLE_TAP.px;
}

let shield = 0;

/** An answer that appears under a finger must not get the second half of a double tap. */
function shieldAnswers() {
  part("tray").classList.add("shielded");
  clearTimeout(shield);
  shield = setTimeout(() => part("tray").classList.remove("shielded"), DOUBLE_TAP.ms);
}
