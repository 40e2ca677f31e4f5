// The page's Host, made of Python in a worker and games in IndexedDB.

/** @import { Host } from "../host.js" */
/** @import { Guide, Options, SavedGame } from "../protocol.js" */
import { loaded } from "../shared/problem.js";
import { language } from "../shared/words.js";
import { addressOf, placeAt, STATIC } from "./addresses.js";
import { unseenFrom } from "./arriving.js";
import { Connection } from "./connection.js";
import { aside, python } from "./python.js";
import { furnishStart } from "./start.js";
import { addGame, allGames, changeGame, loadGame } from "./store.js";
import { turnLinkFor } from "./turn-link.js";

/** Records that were written here, and so need no validator. @type {WeakMap<Blob, SavedGame>} */
const ownRecords = new WeakMap();

/** @returns {Promise<{options: Options, guide: Guide}>} */
function writtenWhenBuilt() {
  const address = new URL(`words/${language}.start.json`, STATIC);
  return loaded(fetch(address).then((response) => response.json()));
}

/** The latest first. */
async function keptGames() {
  const kept = (await allGames()).filter(({ abandoned }) => !abandoned);
  return kept.sort((one, other) => other.last_played - one.last_played);
}

/** @param {SavedGame} game */
function listingOf({ id, players, moves, last_played, finished }) {
  return { id, players, moves: moves.length, last_played, started: true, finished };
}

/** @type {Host} */
export const appHost = {
  addressOf,
  placeAt,
  furnishStart,
  furnishTable: turnLinkFor,
  unseenFrom,

  options: async () => (await writtenWhenBuilt()).options,
  guide: async (id) =>
    id ? python.call("guide", await loadGame(id)) : (await writtenWhenBuilt()).guide,

  games: async (also) =>
    (await keptGames()).filter(({ id, finished }) => !finished || also.includes(id)).map(listingOf),
  async summaries(finished) {
    const found = [];
    // One at a time, so that an act never waits behind a whole Logbook.
    for (const game of (await keptGames()).filter((each) => each.finished === finished)) {
      const people = game.players.flatMap(({ bot }, seat) => (bot ? [] : seat));
      const yours = game.by_message?.yours ?? people;
      found.push({ ...listingOf(game), yours, summary: await python.call("summary", game) });
    }
    return found;
  },
  newGame: async (setup) => addGame(await python.call("start", setup)),
  continueRecord: async (record) => addGame(await aside.call("carry_on", record)),

  async playAgain(id) {
    const next = await addGame(await python.call("again", await loadGame(id)));
    await changeGame(id, (game) => (game.next_table = next));
    return next;
  },

  abandon: (id, abandoned) => changeGame(id, (game) => (game.abandoned = abandoned)),
  connect: (id, listener) => new Connection(id, listener),

  async record(id) {
    const game = await loadGame(id);
    const record = new Blob([await python.call("record", game)], { type: "application/json" });
    ownRecords.set(record, game);
    return record;
  },

  checkEdition: (file) => aside.call("check_edition", file),
  box: (edition) => python.call("box", edition),
  press: (press) => python.call("press", press),
  workshop: (job, request) => (job === "supplies" ? python : aside).call("workshop", request, job),
  replay: (record) => python.call("replay", ownRecords.get(record) ?? record),
  recap: (record) => python.call("recap", ownRecords.get(record) ?? record),
  chances: (record) => aside.call("chances", ownRecords.get(record) ?? record),
};
