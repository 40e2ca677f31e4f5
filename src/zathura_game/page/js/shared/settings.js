// What this browser's people have chosen. Each setting is an item on the shelf.

/** @import { Setting, Setup } from "../protocol.js" */
/** @import { Choice } from "../shelf/editions.js" */
import { host } from "../client.js";
import { keepItem, parsed, UNSENT, unsent } from "../shelf/unsent.js";

const PATIENCE_MS = 2000;
const DEFAULTS = {
  pace: "usual",
  muted: false,
  music: true,
  readAloud: false,
  tips: true,
  reactions: true,
  rollForMe: false,
  language: "",
  name: "",
  /** The crew member who played last. */
  me: "",
  allOpen: false,
  /** @type {{edition?: Choice}} */
  playNow: {},
  paper: "",
  /** @type {string[]} */
  seenTips: [],
  // Whoever reads one of these checks what is in it.
  /** @type {Partial<Omit<Setup, "edition"> & {edition: Choice}>} */
  setup: {},
  /** @type {Partial<Omit<Setup, "edition"> & {edition: Choice}>} */
  setupByMessage: {},
  /** @type {Partial<Omit<Setup, "edition"> & {edition: Choice}>} */
  setupMission: {},
  /** @type {{edition?: Choice, used?: string[]}} */
  console: {},
};

/** @typedef {typeof DEFAULTS} Settings */

export const settings = { ...DEFAULTS };
/** When each was chosen, in seconds. @type {Map<string, number>} */
const chosen = new Map();

/** @param {string} name @param {unknown} value */
function isSound(name, value) {
  if (name === "pace") return value === "young" || value === "usual" || value === "quick";
  // There is one of these for each crew member, and for each star that has been won.
  if (/^crew_[0-9a-z]{1,20}$/.test(name)) return value?.constructor === Object;
  if (/^star_\d_\d$/.test(name)) return value === true;
  const usual = new Map(Object.entries(DEFAULTS)).get(name);
  return usual !== undefined && value?.constructor === usual.constructor;
}

/** The latest choice stands. @param {Setting | undefined} item */
function adopt(item) {
  const name = String(item?.id).replace("setting.", "");
  const isLater = item?.format === 1 && item.changed > (chosen.get(name) ?? -1);
  if (!isLater || !isSound(name, item.value)) return;
  chosen.set(name, item.changed);
  Object.assign(settings, { [name]: item.value });
  dispatchEvent(new Event("settings"));
}

/** The page does not wait long for a host that is in trouble. */
export function loadSettings() {
  for (const [key, text] of unsent()) if (key.includes("setting.")) adopt(parsed(text));
  const loading = host.shelf.settings().then((items) => items.map(adopt), console.warn);
  return Promise.race([loading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** @param {Partial<Settings>} changes @returns whether they would outlast the page */
export function changeSettings(changes) {
  const sound = Object.entries(changes).filter(([name, value]) => isSound(name, value));
  const kept = sound.map(([name, value]) => {
    // A backup may have come from a clock that is ahead.
    const changed = Math.max(Date.now() / 1000, (chosen.get(name) ?? 0) + 0.001);
    chosen.set(name, changed);
    Object.assign(settings, { [name]: value });
    const head = { id: `setting.${name}`, format: 1, revision: 0, hidden: [], came_from: null };
    return keepItem({ kind: "setting", ...head, changed, value });
  });
  dispatchEvent(new Event("settings"));
  return kept.every(Boolean);
}

/**
 * @param {() => unknown} follow called now, and after every change
 * @param {AbortSignal} [signal]
 */
export function followSettings(follow, signal) {
  follow();
  addEventListener("settings", follow, { signal });
}

addEventListener("pageshow", ({ persisted }) => persisted && loadSettings());
addEventListener("storage", ({ key, newValue }) => {
  if (key?.startsWith(`${UNSENT}setting.`)) adopt(parsed(newValue));
});
