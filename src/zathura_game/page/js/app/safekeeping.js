// A browser may clear a site's storage. The app asks it not to and, if refused, leads to a backup.

import { html } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { tr } from "../shared/words.js";
import { ageOfBackup, backUpButton, lastBackup } from "../shelf/backups.js";
import { installButton } from "./installing.js";
import { hasAnything } from "./store.js";

let hasAsked = false;

// Only once there is something to keep, since Firefox puts the question to its user.
addEventListener("made", async () => {
  remember("made", Date.now() / 1000);
  if (hasAsked) return;
  hasAsked = true;
  await navigator.storage?.persist?.().catch(console.warn);
  dispatchEvent(new Event("answered"));
});

/** A private window, and a page without HTTPS, never say yes. */
async function isAtRisk() {
  const isLasting = await navigator.storage?.persisted?.().catch(console.warn);
  return !isLasting && (await hasAnything());
}

/**
 * It stays hidden while nothing is at risk.
 * @param {AbortSignal} signal
 * @param {boolean} afterMaking for a place where something has just been made, it is brief
 */
export function reminder(signal, afterMaking = true) {
  const words = html("span");
  const ways = html("span", { class: "row" }, backUpButton(tr("Back up now")));
  if (afterMaking) ways.append(installButton());
  const line = html("div", { class: "app-reminder", hidden: true }, words, ways);
  const update = async () => {
    const isBehind = !lastBackup() || recall("made") > lastBackup();
    const warning = tr("This browser may forget your games and editions.");
    const brief = isBehind ? warning : ageOfBackup();
    const sentence = isBehind && !afterMaking ? `${warning} ${ageOfBackup()}` : brief;
    const atRisk = await isAtRisk().catch(() => false);
    if (words.textContent !== sentence) words.textContent = sentence;
    line.hidden = !atRisk || (line.hidden && afterMaking && !isBehind);
  };
  for (const news of ["made", "answered", "backed-up"]) addEventListener(news, update, { signal });
  update();
  return line;
}
