// How this browser plays the game out. Each screen at a table has its own settings.

import { recall, remember } from "./memory.js";

/** @typedef {{pace: string, muted: boolean, readAloud: boolean, tips: boolean}} Settings */

/** @type {Settings} */
export const settings = { pace: "usual", muted: false, readAloud: false, tips: true };

function refresh() {
  Object.assign(settings, recall("settings"));
  dispatchEvent(new Event("settings"));
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, changes));
  dispatchEvent(new Event("settings"));
}

/**
 * @param {() => unknown} follow called now, and after every change
 * @param {AbortSignal} [signal]
 */
export function followSettings(follow, signal) {
  follow();
  addEventListener("settings", follow, { signal });
}

refresh();
addEventListener("pageshow", refresh);
addEventListener("storage", ({ key }) => key?.endsWith("settings") && refresh());
