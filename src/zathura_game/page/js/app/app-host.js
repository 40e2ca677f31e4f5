// The page's Host, made of Python in a worker and games in IndexedDB.

/** @import { Host, TableExtras } from "../host-types.js" */
/** @import { Briefing, Guide, Options, SavedGame } from "../protocol.js" */
import { bookmarkOf } from "../shared/bookmarks.js";
import { loaded } from "../shared/problem.js";
import { language } from "../shared/words.js";
import { aside, python } from "../transports/worker.js";
import { addressOf, placeAt, STATIC } from "./addresses.js";
import { Connection, latest } from "./connection.js";
import { RELAYS } from "./internet.js";
import { reminder } from "./safekeeping.js";
import { shelf } from "./shelf.js";
import { furnishStart } from "./start.js";
import { addGame, changeItems, filedUnder, itemOf, loadGame } from "./store.js";
import { turnLinkFor } from "./turn-link.js";
import { sayWho } from "./who.js";

/** Records that were written here, and so need no validator. @type {WeakMap<Blob, SavedGame>} */
const ownRecords = new WeakMap();

/** Those of the table on show, which change if it turns out to be live. @type {TableExtras} */
let extras = {};

/** @returns {Promise<{options: Options, guide: Guide, missions: Briefing[]}>} */
function writtenWhenBuilt() {
  const address = new URL(`words/${language}.start.json`, STATIC);
  return loaded(fetch(address).then((response) => response.json()));
}

/** @param {SavedGame} game */
async function recordOf(game) {
  const record = new Blob([await python.call("record", game)], { type: "application/json" });
  ownRecords.set(record, game);
  return record;
}

/** A finished game that is here already is not kept twice. @param {Blob} record */
async function continueRecord(record) {
  const game = await aside.call("carry_on", record);
  const whole = (/** @type {SavedGame} */ { edition, house_rules, players, moves }) =>
    JSON.stringify([moves, players, house_rules, edition]);
  const finished = game.finished ? (await filedUnder("finished")).map(itemOf) : [];
  const known = finished.find((each) => whole(each) === whole(game));
  if (known) await shelf.mark([known.id], "removed", false);
  return known?.id ?? addGame(game);
}

/** @type {Host} */
export const appHost = {
  addressOf,
  placeAt,
  furnishStart,
  furnishTable(id, signal) {
    const byMessage = turnLinkFor(id, signal);
    return (extras = {
      ...byMessage,
      onSeating: (seating) => latest?.game.by_message && sayWho(id, seating),
    });
  },
  reminder,
  // What the others did is played out to its end, even across a reload.
  unseenFrom: (id) => (latest?.game.by_message ? bookmarkOf(id) : undefined),

  async serve(name, request) {
    if (name === "options" || name === "guide" || name === "missions")
      return (await writtenWhenBuilt())[name];
    return python.call(name, ownRecords.get(request) ?? request);
  },
  shelf,
  newGame: async (setup) => addGame(await python.call("start", setup)),
  continueRecord,
  openLobby: RELAYS.length
    ? async (...given) => (await loaded(import("../live/start.js"))).openLobby(...given)
    : undefined,

  async playAgain(id) {
    const next = await addGame(await python.call("again", await loadGame(id)));
    await changeItems([id], (game) => (game.next_table = next));
    return next;
  },

  connect: (id, listener) => new Connection(id, listener, (live) => Object.assign(extras, live)),
  record: async (id) => recordOf({ ...(await loadGame(id)), hidden: [] }),
  loggedRecord: async (id) => recordOf(await loadGame(id)),
};
