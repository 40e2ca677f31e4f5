// Whether anyone can see the screen: no dialog covers it, and its tab is on show.

import { isDialogOpen } from "./dialogs.js";

document.addEventListener("visibilitychange", () => dispatchEvent(new Event("uncovered")));

export function isInSight() {
  return !document.hidden && !isDialogOpen();
}

/**
 * @param {() => unknown} follow called each time that the screen comes back into sight
 * @param {AbortSignal} signal
 */
export function onSight(follow, signal) {
  addEventListener("uncovered", () => isInSight() && follow(), { signal });
}

/** Resolves at once, or when the screen is next in sight. */
export async function inSight() {
  while (!isInSight()) {
    await new Promise((resolve) => addEventListener("uncovered", resolve, { once: true }));
  }
}
