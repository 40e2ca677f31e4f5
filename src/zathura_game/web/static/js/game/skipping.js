// A tap or a key skips ahead. The same press never also makes a move.

/** @import { Playback } from "./playback.js" */
import { part } from "../shared/dom.js";
import { isPress } from "../shared/presses.js";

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
  addEventListener(
    "click",
    (event) => {
      if (!skipping || event.detail === 0) return;
      skipping = false;
      event.stopPropagation();
      event.preventDefault();
      playback.skip();
    },
    { capture: true },
  );
}
