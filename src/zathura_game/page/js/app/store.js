// This device's shelf, in IndexedDB. Every tab hears of every change.

/** @import { Item, SavedGame } from "../protocol.js" */
import { Database } from "../shared/database.js";
import { Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { isShallow } from "../shelf/parts.js";

/**
 * @typedef {object} Stored
 * @property {string} id
 * @property {"lobby" | "playing" | "finished" | "edition" | "setting"} filed
 * @property {any} item
 * @property {unknown} [entry] what the Logbook has worked out from it
 */

const NAME = "zathura";
const SHELF = "shelf";
// No item has this id. It holds the Logbook as it was last added up, until a finished game changes.
const LOGBOOK = "#logbook";

const otherTabs = new BroadcastChannel(NAME);
const changes = new EventTarget();
otherTabs.addEventListener("message", ({ data }) => changes.dispatchEvent(new Event(data)));

/** It is one transaction, so an interrupted one leaves the old games as they were. @param {IDBOpenDBRequest} request */
function upgrade({ result: database, transaction }) {
  const shelf = database.createObjectStore(SHELF, { keyPath: "id" });
  shelf.createIndex("filed", "filed");
  if (!transaction || !database.objectStoreNames.contains("games")) return;
  const older = transaction.objectStore("games").getAll();
  older.onsuccess = () => {
    for (const { abandoned, last_played, ...game } of older.result) {
      // One flag stood for both Abandon and the Logbook's Remove.
      const hidden = abandoned ? [game.finished ? "removed" : "abandoned"] : [];
      const item = { ...game, kind: "game", format: 2, changed: last_played, hidden };
      shelf.put(stored({ ...item, came_from: null }));
    }
    database.deleteObjectStore("games");
  };
}

/** @param {boolean} isFull */
function failure(isFull) {
  return new Problem(
    isFull
      ? tr("This device has no room left to save the game. Free some space, and try again.")
      : tr(
          "This browser is not letting Zathura save games. Allow this site to store data, or leave private browsing, and try again.",
        ),
  );
}

const database = new Database(NAME, 2, SHELF, upgrade, failure);
const transact = database.transact.bind(database);

/** @param {Item} item @returns {Stored} */
function stored(item) {
  if (item.kind !== "game") return { id: item.id, filed: item.kind, item };
  const filed = item.lobby ? "lobby" : item.finished ? "finished" : "playing";
  return { id: item.id, filed, item };
}

/** It has an id and a revision. Only Python can say whether the rest is sound. @param {Stored} record */
export function itemOf({ id, item }) {
  const revision = Number.isInteger(item?.revision) ? item.revision : 0;
  return { ...(isShallow(item) && item), id, revision };
}

/** @param {...Stored["filed"]} kinds @returns {Promise<Stored[]>} */
export async function filedUnder(...kinds) {
  const work = (/** @type {IDBObjectStore} */ shelf) =>
    kinds.map((kind) => shelf.index("filed").getAll(kind));
  return (await transact("readonly", work)).flat();
}

/** Whether there is a game or an edition. */
export async function hasAnything() {
  const work = (/** @type {IDBObjectStore} */ shelf) =>
    ["playing", "finished", "edition"].map((kind) => shelf.index("filed").getKey(kind));
  return (await transact("readonly", work)).some(Boolean);
}

/** Those that are there. @param {string[]} ids @returns {Promise<Stored[]>} */
export async function recordsOf(ids) {
  return (await transact("readonly", (shelf) => ids.map((id) => shelf.get(id)))).filter(Boolean);
}

/** These items, and every other way that they have gone. @param {string[]} ids @returns {Promise<Item[]>} */
export async function kinOf(ids) {
  const families = [...new Set(ids.map((id) => id.split("-")[0]))].filter((id) => id !== LOGBOOK);
  const work = (/** @type {IDBObjectStore} */ shelf) =>
    families.map((family) => shelf.getAll(IDBKeyRange.bound(family, `${family}-~`)));
  return (await transact("readonly", work)).flat().map(itemOf);
}

export class NoSuchGame extends Problem {}

/** @param {string} id @returns {Promise<SavedGame>} */
export async function loadGame(id) {
  const [record] = await recordsOf([id]);
  if (record) return itemOf(record);
  throw new NoSuchGame(
    tr("That game is not on this device. To bring a game here, use its Turn link or a backup."),
  );
}

/**
 * All of them or, if something else has stored one since it was read, none. `made` fires for a game
 * or an edition.
 * @param {Item[]} items
 * @param {boolean} isOnlyMarked then each is filed as before, and keeps its entry
 */
export async function saveItems(items, isOnlyMarked = false) {
  let isSaved = items.length === 0;
  const read = (/** @type {IDBObjectStore} */ shelf) => items.map(({ id }) => shelf.get(id));
  await transact("readwrite", read, (shelf, before) => {
    isSaved = before.every((old, n) => !old || itemOf(old).revision === items[n].revision);
    for (const [n, was] of (isSaved ? items : []).entries()) {
      const item = { ...was, revision: was.revision + 1 };
      const record = isOnlyMarked && before[n] ? { ...before[n], item } : stored(item);
      shelf.put(record);
      if (record.filed === "finished") shelf.put({ id: LOGBOOK, stamp: Math.random() });
    }
  });
  if (!isSaved) return false;
  for (const { id } of items) otherTabs.postMessage(id);
  if (!isOnlyMarked && items.some(({ kind }) => kind !== "setting"))
    dispatchEvent(new Event("made"));
  return true;
}

/** Resolves to the game as it is stored, or to null. @param {SavedGame} game */
export async function saveGame(game) {
  return (await saveItems([game])) ? { ...game, revision: game.revision + 1 } : null;
}

/** If it is here already, that one stands. Resolves to its id. @param {SavedGame} game */
export async function addGame(game) {
  await saveGame(game);
  return game.id;
}

/**
 * For any change but to a game's moves.
 * @param {string[]} ids
 * @param {(item: SavedGame) => unknown} edit
 */
export async function changeItems(ids, edit) {
  for (;;) {
    const items = (await recordsOf(ids)).map(itemOf);
    items.forEach(edit);
    if (await saveItems(items, true)) break;
  }
  ids.forEach(announce);
}

/** To this tab, which hears of no other change that it makes itself. @param {string} id */
export function announce(id) {
  changes.dispatchEvent(new Event(id));
}

/** @param {string} id */
export async function eraseEdition(id) {
  await transact(
    "readwrite",
    (shelf) => [shelf.get(id)],
    (shelf, [record]) => record?.filed === "edition" && shelf.delete(id),
  );
}

/** Each is kept unless its game has changed meanwhile. @param {Stored[]} records */
export async function keepEntries(records) {
  const read = (/** @type {IDBObjectStore} */ shelf) => records.map(({ id }) => shelf.get(id));
  await transact("readwrite", read, (shelf, now) => {
    for (const [n, record] of records.entries()) {
      if (now[n] && itemOf(now[n]).revision === itemOf(record).revision) shelf.put(record);
    }
  });
}

/** @returns {Promise<{stamp?: number, text?: string, check?: string}>} */
export async function keptLogbook() {
  const [kept] = await transact("readonly", (shelf) => [shelf.get(LOGBOOK)]);
  return kept ?? {};
}

/** Unless a finished game has changed since it had that stamp. @param {Awaited<ReturnType<typeof keptLogbook>>} logbook */
export async function keepLogbook(logbook) {
  await transact(
    "readwrite",
    (shelf) => [shelf.get(LOGBOOK)],
    (shelf, [now]) => now?.stamp === logbook.stamp && shelf.put({ ...logbook, id: LOGBOOK }),
  );
}

/** @param {string} id @param {() => void} listener @param {AbortSignal} signal */
export function onChange(id, listener, signal) {
  changes.addEventListener(id, listener, { signal });
}
