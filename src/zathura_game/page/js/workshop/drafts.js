// The drafts that this browser keeps. Each has a key of its own, so no tab writes over another's.

/** @import { Design } from "./asking.js" */

/**
 * @typedef {object} Draft
 * @property {number} version
 * @property {string} id
 * @property {string} revision new at each write, so that a tab can tell that another got there first
 * @property {number} changed in milliseconds
 * @property {Design} edition
 * @property {Design | null} origin what it began as, unless that was blank
 * @property {string} source the text of the file that it began as, for its comments
 */

const VERSION = 1;
const PREFIX = "zathura.draft.";

/** Where storage is forbidden or full, a draft lasts until the page closes. @type {Map<string, Draft>} */
const unstored = new Map();
addEventListener("beforeunload", (leaving) => unstored.size && leaving.preventDefault());

export function freshId() {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/** It is not kept until `keepDraft`. @param {Pick<Draft, "edition" | "origin" | "source">} parts @returns {Draft} */
export function newDraft(parts) {
  return { version: VERSION, id: freshId() + freshId(), revision: "", changed: 0, ...parts };
}

/** @param {string} id @returns {any} */
function stored(id) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + id) ?? "");
  } catch {
    return undefined;
  }
}

function storedIds() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Enough to draw it. The validator judges the rest. @param {any} draft @returns {draft is Draft} */
function isReadable(draft) {
  const { name, track, spinner, tokens, cards } = draft?.edition ?? {};
  return (
    draft?.version === VERSION &&
    [draft.id, name].every((text) => typeof text === "string") &&
    [track, spinner, cards].every(Array.isArray) &&
    Boolean(tokens) &&
    cards.every((/** @type {any} */ card) => Array.isArray(card?.steps))
  );
}

/** Those of a newer version too, as they are. @returns {unknown[]} */
export function everyDraft() {
  const ids = new Set([...storedIds(), ...unstored.keys()]);
  return [...ids].map((id) => unstored.get(id) ?? stored(id));
}

/** The latest first. Any that cannot be read are left as they are, and counted. */
export function listDrafts() {
  const all = everyDraft();
  const drafts = all.filter(isReadable).sort((one, other) => other.changed - one.changed);
  return { drafts, unreadable: all.length - drafts.length };
}

/**
 * If another tab has changed it meanwhile, this one gets a new id, and both are kept.
 * @param {Draft} draft
 * @returns {"kept" | "forked" | "unstored"}
 */
export function keepDraft(draft) {
  const there = stored(draft.id);
  const forked = there !== undefined && there?.revision !== draft.revision;
  unstored.delete(draft.id);
  if (forked) draft.id = freshId() + freshId();
  draft.changed = Date.now();
  const revision = freshId();
  try {
    localStorage.setItem(PREFIX + draft.id, JSON.stringify({ ...draft, revision }));
  } catch {
    unstored.set(draft.id, draft);
    return "unstored";
  }
  draft.revision = revision;
  return forked ? "forked" : "kept";
}

/** @param {string} id */
export function isUnstored(id) {
  return unstored.has(id);
}

/** @param {string} id */
export function dropDraft(id) {
  unstored.delete(id);
  if (stored(id)) localStorage.removeItem(PREFIX + id);
}

/** From a backup. None that is here is replaced. @param {unknown} found */
export function restoreDrafts(found) {
  const here = new Set(listDrafts().drafts.map(({ edition }) => JSON.stringify(edition)));
  const all = Array.isArray(found) ? found : [];
  const readable = all.filter(isReadable);
  const fresh = readable.filter(({ edition }) => !here.has(JSON.stringify(edition)));
  const restored = fresh.filter(
    ({ edition, origin, source }) => keepDraft(newDraft({ edition, origin, source })) === "kept",
  ).length;
  return { restored, failed: all.length - readable.length + fresh.length - restored };
}
