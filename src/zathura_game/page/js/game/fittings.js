// What works the same beside a live game and a replay: the top bar, the piles, and taps.

/** @import { Stage } from "./stage.js" */
import { showStanding } from "../learning/standing.js";
import { explainTaps } from "../learning/tapping.js";
import { part } from "../shared/dom.js";
import { ignoreHeldKeys } from "../shared/presses.js";
import { changeSettings, followSettings, settings } from "../shared/settings.js";
import { openSettings } from "../shared/settings-fields.js";
import { lookThroughCards, lookThroughTokens } from "../toy/piles.js";

/** @param {() => Stage | undefined} current */
export function wireFittings(current) {
  ignoreHeldKeys();
  explainTaps(current);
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
  part("settings").addEventListener("click", openSettings);
  part("mute").addEventListener("click", () => changeSettings({ muted: !settings.muted }));
  followSettings(() => part("mute").setAttribute("aria-pressed", String(settings.muted)));
}
