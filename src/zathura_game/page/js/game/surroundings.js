// What works the same round a live game and a replay: Settings, the piles, and taps.

import { closeBubble } from "../learning/bubble.js";
import { showStanding } from "../learning/standing.js";
import { explainTaps } from "../learning/tapping.js";
/** @import { Stage } from "./stage.js" */
import { button } from "../shared/buttons.js";
import { closeDialogs } from "../shared/dialogs.js";
import { html, part } from "../shared/dom.js";
import { openSettings } from "../shared/settings-fields.js";
import { lookThroughCards, lookThroughTokens } from "../toy/piles.js";
import { keepWordsOnScreen } from "./fitting.js";
import { keepLatestInSight } from "./story.js";

/**
 * @param {() => Stage | undefined} current
 * @param {AbortSignal} signal
 */
export function setUpSurroundings(current, signal) {
  explainTaps(current);
  keepLatestInSight();
  keepWordsOnScreen(signal);
  const dialogs = {
    standing: showStanding,
    "used-cards": lookThroughCards,
    "used-tokens": lookThroughTokens,
  };
  for (const [id, open] of Object.entries(dialogs)) {
    part(id).addEventListener("click", () => {
      const stage = current();
      if (stage) open(stage);
    });
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && closeBubble(), { signal });
  part("read-story").addEventListener("click", () => part("story").scrollIntoView());
  part("settings").addEventListener("click", () => {
    part("read-story").hidden = !current();
    openSettings(menu());
  });
}

/** The header keeps these buttons out of sight, and Settings shows a copy of each that applies. */
function menu() {
  const copies = [...part("menu").querySelectorAll("button")]
    .filter(({ hidden }) => !hidden)
    .map((original) =>
      button([...original.cloneNode(true).childNodes], () => {
        closeDialogs();
        original.click();
      }),
    );
  return html("div", { class: "menu" }, ...copies);
}
