// How this browser plays the game out. Each screen at a table has its own settings.

import { recall, remember } from "./memory.js";

/**
 * @typedef {object} Settings
 * @property {string} pace
 * @property {boolean} muted
 * @property {boolean} music
 * @property {boolean} readAloud
 * @property {boolean} tips
 * @property {boolean} reactions
 * @property {boolean} rollForMe
 */

/** @type {Settings} */
export const settings = {
  pace: "usual",
  muted: false,
  music: true,
  readAloud: false,
  tips: true,
  reactions: true,
  rollForMe: false,
};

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
