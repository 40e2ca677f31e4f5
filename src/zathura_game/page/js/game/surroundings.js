// What works the same round a live game and a replay: the header's buttons, the piles, and taps.

/** @import { Stage } from "./stage.js" */
import { closeBubble } from "../learning/bubble.js";
import { showStanding } from "../learning/standing.js";
import { explainTaps } from "../learning/tapping.js";
import { part } from "../shared/dom.js";
import { changeSettings, followSettings, settings } from "../shared/settings.js";
import { openSettings } from "../shared/settings-fields.js";
import { lookThroughCards, lookThroughTokens } from "../toy/piles.js";
import { keepLatestInSight } from "./story.js";

/**
 * @param {() => Stage | undefined} current
 * @param {AbortSignal} signal
 */
export function setUpSurroundings(current, signal) {
  explainTaps(current);
  keepLatestInSight();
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
  part("settings").addEventListener("click", () => openSettings());
  part("mute").addEventListener("click", () => changeSettings({ muted: !settings.muted }));
  followSettings(() => part("mute").setAttribute("aria-pressed", String(settings.muted)), signal);
}
