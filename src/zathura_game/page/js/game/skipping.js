// A tap or a key skips ahead. The same press never also makes a move.

/** @import { Playback } from "./playback.js" */
import { part } from "../shared/dom.js";
import { isPress } from "../shared/presses.js";

const DOUBLE_TAP = { ms: 400, px: 40 };
// A finger on the card belongs to someone who is reading it.
const TAKES_ITS_OWN = "a, button:enabled, input, select, dialog, #card:not(.done, .empty)";

/** @param {Event} event */
function isForSomethingElse({ target }) {
  return target instanceof Element && target.closest(TAKES_ITS_OWN);
}

/**
 * @param {Playback} playback
 * @param {AbortSignal} signal
 */
export function skipOnPress(playback, signal) {
  part("go-on").addEventListener("click", () => playback.skip());
  addEventListener(
    "keydown",
    (event) => {
      if (!isPress(event) || !playback.playing || isForSomethingElse(event)) return;
      // Otherwise this key would go on to press whichever control the skip brings up.
      event.preventDefault();
      playback.skip();
    },
    { signal },
  );

  // A tap that begins during a move is a skip, even if a control has appeared under it by its end.
  let skipping = false;
  const begin = (/** @type {Event} */ event) => {
    skipping = playback.playing && !isForSomethingElse(event);
  };
  addEventListener("pointerdown", begin, { signal });

  /** @type {MouseEvent | undefined} */
  let lastAct;
  addEventListener(
    "click",
    (event) => {
      if (event.detail === 0) return;
      if (!skipping) {
        lastAct = isForSomethingElse(event) ? event : lastAct;
        // So that it opens no bubble over a move.
        if (playback.playing && part("card").contains(/** @type {Node} */ (event.target))) {
          event.preventDefault();
        }
        return;
      }
      skipping = false;
      event.stopPropagation();
      event.preventDefault();
      if (!lastAct || !isDoubleTap(lastAct, event)) playback.skip();
    },
    { capture: true, signal },
  );
}

/** @param {MouseEvent} first @param {MouseEvent} second */
function isDoubleTap(first, second) {
  const apart = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.ms && apart < DOUBLE_TAP.px;
}
