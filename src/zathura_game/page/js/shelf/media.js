// Photos and recorded voices. They are kept in this browser on either host, and no host is given them.

import { Database } from "../shared/database.js";
import { remember } from "../shared/memory.js";
import { Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";

/**
 * A card of one's own takes a new id with each new photo or voice, so none is ever written over.
 * @typedef {object} Medium
 * @property {"photo" | "voice"} kind
 * @property {number} format
 * @property {string} card its id
 * @property {string} data in base 64
 * @property {number} changed in seconds
 * @property {string} edition the one that it was made for. A built-in card's has none.
 */

export const OWN = "own-";
export const MOST_MEDIA = 600;

const database = new Database(
  "zathura-media",
  1,
  "media",
  ({ result }) => result.createObjectStore("media", { keyPath: ["kind", "card"] }),
  (isFull) =>
    new Problem(
      isFull
        ? tr("This device has no room left for it. Free some space, and try again.")
        : tr("This browser is not letting Zathura keep photos and voices."),
    ),
);

/** So that a card with no voice need not wait to find that out. @type {Set<string>} */
let voiced = new Set();

/** @returns {Promise<[Medium["kind"], string][]>} */
export async function listMedia() {
  /** @type {[Medium["kind"], string][][]} */
  const [keys] = await database.transact("readonly", (media) => [media.getAllKeys()]);
  voiced = new Set(keys.filter(([kind]) => kind === "voice").map(([, card]) => card));
  return keys;
}

/** As of the last listing. A changed card may still have a built-in one's id. @param {string} card */
export function hasRecording(card, isBuiltIn = false) {
  return voiced.has(card) && (isBuiltIn || card.startsWith(OWN));
}

/** @param {Medium["kind"]} kind @param {string} card @returns {Promise<Medium | undefined>} */
export async function mediumOf(kind, card) {
  return (await database.transact("readonly", (media) => [media.get([kind, card])]))[0];
}

/** @returns {Promise<Medium[]>} */
export async function allMedia() {
  return (await database.transact("readonly", (media) => [media.getAll()]))[0];
}

/** Those that this device lacks. @param {Medium[]} some */
export async function newAmong(some) {
  const known = new Set((await listMedia()).map(String));
  return some.filter(({ kind, card }) => !known.has(String([kind, card])));
}

/** All of them, or none. @param {Medium[]} some */
export async function keepMedia(some) {
  if (!some.length) return;
  if ((await listMedia()).length + (await newAmong(some)).length > MOST_MEDIA) {
    const limit = MOST_MEDIA;
    throw new Problem(tr("There is room for {limit} photos and voices. Remove some.", { limit }));
  }
  await database.transact("readwrite", (media) => some.map((each) => media.put(each)));
  remember("has-media", true);
  await listMedia();
}

/** @param {Pick<Medium, "kind" | "card">[]} some */
export async function eraseMedia(some) {
  if (!some.length) return;
  await database.transact("readwrite", (media) => some.map((m) => media.delete([m.kind, m.card])));
  await listMedia();
}
