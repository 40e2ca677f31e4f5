// This device's games, in IndexedDB. Every tab hears of every change.

/** @import { SavedGame } from "../protocol.js" */
import { Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";

const NAME = "zathura";
const GAMES = "games";

const otherTabs = new BroadcastChannel(NAME);
const changes = new EventTarget();
otherTabs.addEventListener("message", ({ data }) => changes.dispatchEvent(new Event(data)));

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(GAMES, { keyPath: "id" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = request.result.onclose = () => {
        request.result.close();
        opened = undefined;
      };
      resolve(request.result);
    };
  });
}

/**
 * Resolves once the transaction is on the disk.
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => IDBRequest} work
 */
async function transact(mode, work) {
  try {
    const database = await (opened ??= open());
    return await new Promise((resolve, reject) => {
      const transaction = database.transaction(GAMES, mode, { durability: "strict" });
      const request = work(transaction.objectStore(GAMES));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    // Safari can lose its connection, so the next try makes another.
    opened?.then((database) => database.close()).catch(() => {});
    opened = undefined;
    throw new Problem(
      error instanceof DOMException && error.name === "QuotaExceededError"
        ? tr("This device has no room left to save the game. Free some space, and try again.")
        : tr(
            "This browser is not letting Zathura save games. Allow this site to store data, or leave private browsing, and try again.",
          ),
    );
  }
}

/** @returns {Promise<SavedGame[]>} */
export function allGames() {
  return transact("readonly", (games) => games.getAll());
}

/** A game and its forks. @param {string} id @returns {Promise<SavedGame[]>} */
export function kinOf(id) {
  const [root] = id.split("-");
  return transact("readonly", (games) => games.getAll(IDBKeyRange.bound(root, `${root}-~`)));
}

export class NoSuchGame extends Problem {}

/** @param {string} id @returns {Promise<SavedGame>} */
export async function loadGame(id) {
  const game = await transact("readonly", (games) => games.get(id));
  if (game) return game;
  throw new NoSuchGame(
    tr("That game is not on this device. To bring a game here, use its Turn link or a backup."),
  );
}

/**
 * Resolves to the game as it is stored, or to null if something else has stored it since it was read.
 * @param {SavedGame} game
 */
export async function saveGame(game) {
  const next = { ...game, revision: game.revision + 1 };
  /** @param {SavedGame | undefined} stored */
  const isUnchanged = (stored) => !stored || stored.revision === game.revision;
  const before = await transact("readwrite", (games) => {
    const request = games.get(game.id);
    request.onsuccess = () => isUnchanged(request.result) && games.put(next);
    return request;
  });
  if (!isUnchanged(before)) return null;
  otherTabs.postMessage(game.id);
  if (!before) askToKeep();
  return next;
}

/** If it is here already, that one stands. Resolves to its id. @param {SavedGame} game */
export async function addGame(game) {
  await saveGame(game);
  return game.id;
}

/**
 * @param {string} id
 * @param {(game: SavedGame) => unknown} edit
 */
export async function changeGame(id, edit) {
  for (;;) {
    const game = await loadGame(id);
    edit(game);
    if (await saveGame(game)) break;
  }
  changes.dispatchEvent(new Event(id));
}

/** @param {string} id @param {() => void} listener @param {AbortSignal} signal */
export function onChange(id, listener, signal) {
  changes.addEventListener(id, listener, { signal });
}

let hasAsked = false;

/** Without this, a browser that is short of room may clear the games away. */
function askToKeep() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
