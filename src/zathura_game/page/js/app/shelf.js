// The app's shelf: IndexedDB stores it, and Python checks, merges and adds up.

/** @import { Shelf } from "../host-types.js" */
/** @import { Listing, Logbook, Restored, Source } from "../protocol.js" */
/** @import { Backup } from "../shelf/parts.js" */
/** @import { Stored } from "./store.js" */
import { language } from "../shared/words.js";
import { checksum } from "../shelf/checksum.js";
import { backupOf, entriesOf } from "../shelf/parts.js";
import { aside, python } from "../transports/worker.js";
import { STATIC } from "./addresses.js";
import * as store from "./store.js";

const GAMES_A_PAGE = 10;
const ENTRIES_AT_A_TIME = 25;
const LOBBY_SECONDS = 24 * 60 * 60;

/** It lists even a damaged game, so that it can be put away. @param {Stored} record @returns {Listing} */
function listingOf({ id, filed, item }) {
  const listOf = (/** @type {unknown} */ value) => (Array.isArray(value) ? value : []);
  const text = (/** @type {unknown} */ value) =>
    typeof value === "string" ? value.slice(0, 300) : "";
  const players = listOf(item?.players).slice(0, 4);
  return {
    id,
    players: players.map((player) => ({
      name: text(player?.name) || "?",
      color: /^[a-z]{1,9}$/.test(text(player?.color)) ? player.color : "red",
      bot: text(player?.bot) || null,
      face: /^[0-9a-z]{1,20}\.[0-9a-z]{0,16}$/.test(text(player?.face)) ? player.face : undefined,
    })),
    moves: listOf(item?.moves).length,
    last_played: Number.isFinite(item?.changed) ? item.changed : 0,
    started: filed !== "lobby",
    finished: filed === "finished",
    hidden: listOf(item?.hidden).slice(0, 10).map(text),
    came_from: /** @type {Source} */ (text(item?.came_from)) || null,
  };
}

/** @param {Stored[]} records */
function latestFirst(records) {
  const games = records.map((record) => ({ record, listing: listingOf(record) }));
  return games.sort((one, other) => other.listing.last_played - one.listing.last_played);
}

/**
 * @param {typeof python} worker
 * @param {Backup} part
 * @param {Source} source
 * @param {boolean} forReal
 * @returns {Promise<Restored>}
 */
async function takeIn(worker, part, source, forReal) {
  const ids = entriesOf(part).flatMap((entry) => (typeof entry?.id === "string" ? entry.id : []));
  for (;;) {
    const [file, kin] = [new Blob([JSON.stringify(part)]), await store.kinOf(ids)];
    const { restored, changes } = await worker.call("take_in", file, kin, source);
    if (!forReal || (await store.saveItems(changes))) return restored;
  }
}

/** @param {Record<string, string[]>} marks by id @param {boolean} on */
function markAll(marks, on) {
  return store.changeItems(Object.keys(marks), (item) => {
    const others = [item.hidden ?? []].flat().filter((mark) => !marks[item.id].includes(mark));
    item.hidden = [...others, ...(on ? marks[item.id] : [])].sort();
  });
}

/** @param {number} pages @param {(left: number) => void} onWork @returns {Promise<Logbook>} */
async function addUpLogbook(pages, onWork) {
  const games = latestFirst(await store.filedUnder("finished"));
  for (let tried = false; ; tried = true) {
    /** @type {[Listing, unknown][]} */
    const pairs = games.map(({ listing, record }) => [listing, record.entry ?? null]);
    const answer = await python.call("logbook", pairs, pages * GAMES_A_PAGE, tried);
    if (!("lacking" in answer)) return answer;
    const ids = new Set(answer.lacking);
    const lacking = games.map(({ record }) => record).filter(({ id }) => ids.has(id));
    while (lacking.length) {
      onWork(lacking.length);
      const some = lacking.splice(0, ENTRIES_AT_A_TIME);
      // One at a time, so that an act never waits behind a whole Logbook.
      for (const record of some) record.entry = await python.call("entry", store.itemOf(record));
      await store.keepEntries(some).catch(console.warn);
    }
  }
}

/** @type {Shelf} */
export const shelf = {
  settings: async () => (await store.filedUnder("setting")).map(store.itemOf),
  async editions() {
    const items = (await store.filedUnder("edition")).map(store.itemOf);
    return items.length ? python.call("editions_among", items) : { editions: [], set_aside: [] };
  },
  async items() {
    const records = await store.filedUnder("setting", "edition", "playing", "finished");
    return records.map(store.itemOf);
  },
  isReady: () => python.state === "ready",
  keep: async (item) => (await takeIn(python, backupOf([item]), "tab", true)).additions[0],
  restore: (part, forReal) => takeIn(aside, part, "backup", forReal),
  erase: store.eraseEdition,
  mark: (ids, mark, on) => markAll(Object.fromEntries(ids.map((id) => [id, [mark]])), on),
  async markName(name, on, until) {
    const games = (await store.filedUnder("finished")).map(listingOf);
    await markAll(await python.call("marks_for_name", games, name, until ?? null), on);
  },

  async games(also) {
    const [unfinished, others] = await Promise.all([
      store.filedUnder("playing", "lobby"),
      store.recordsOf(also),
    ]);
    const since = Date.now() / 1000 - LOBBY_SECONDS;
    const playing = unfinished.filter(
      ({ filed, item }) =>
        filed !== "lobby" || (item?.changed > since && item.by_message?.yours?.length),
    );
    const finished = others.filter(({ filed }) => filed === "finished");
    return latestFirst([...playing, ...finished]).map(({ listing }) => listing);
  },
  async summaries() {
    const found = [];
    for (const { record, listing } of latestFirst(await store.filedUnder("playing"))) {
      if (listing.hidden.includes("abandoned")) continue;
      found.push([record.id, await python.call("summary", store.itemOf(record))]);
    }
    return Object.fromEntries(found);
  },
  async logbook(pages, onWork = () => {}) {
    if (pages > 1) return addUpLogbook(pages, onWork);
    const { stamp, text, check } = await store.keptLogbook();
    // Another language or another version of the app would have added it up differently.
    const checkFor = (/** @type {string} */ json) => checksum(`${STATIC} ${language} ${json}`);
    if (typeof text === "string" && check === checkFor(text)) return JSON.parse(text);
    const logbook = await addUpLogbook(pages, onWork);
    const fresh = JSON.stringify(logbook);
    await store.keepLogbook({ stamp, text: fresh, check: checkFor(fresh) }).catch(console.warn);
    return logbook;
  },
};
