// Live play from the start page: opening a lobby, following an invitation, and keeping up.

import { addGame, changeItems, filedUnder, itemOf, onChange, recordsOf } from "../app/store.js";
import { bookmarkOf, setBookmark } from "../shared/bookmarks.js";
/** @import { Invitation, Player, SavedGame } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { showDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { attempt } from "../shared/notice.js";
import { goTo } from "../shared/places.js";
import { tr } from "../shared/words.js";
import { listSavedGames } from "../start/saved.js";
import { setBesideTv } from "../table/tv.js";
import { python } from "../transports/worker.js";
import { askForInternet, showInternet } from "./consent.js";
import { changeTable } from "./lobbies.js";
import { Room } from "./room.js";
import { markUnposted, unposted } from "./unposted.js";

// Relays allow one connection only so many subscriptions.
const MOST_FOLLOWED = 8;
// By then the relays have let a game's posts go.
const FOLLOWED_SECONDS = 30 * 24 * 60 * 60;
const PATIENCE_MS = 10_000;

/** @param {Partial<Player>} host @param {string} [edition] */
export async function openLobby(host, edition) {
  if (!(await askForInternet())) return undefined;
  const lobby = await python.call("open_lobby", host);
  return addGame(edition ? await python.call("command", lobby, "rules", { edition }) : lobby);
}

/** @param {Invitation} invitation @param {boolean} replace the address that it came in */
export async function join({ secret, ticket, beside_tv }, replace) {
  if (!(await askForInternet())) return;
  const kept = (await filedUnder("lobby", "playing", "finished")).map(itemOf);
  const known = kept.find(({ live }) => live?.secret === secret)?.id;
  const id = (!ticket && known) || (await find(secret, known));
  if (!id) return;
  if (ticket) {
    await changeTable(id, (game) => python.call("claim", game, ticket));
    markUnposted(id, true);
  }
  if (beside_tv) setBesideTv(id, true);
  await changeItems([id], (game) => (game.hidden = game.hidden.filter((m) => m !== "abandoned")));
  goTo({ screen: "table", id }, { replace });
}

/** @param {string} secret @param {string | undefined} known @returns {Promise<string | undefined>} its id */
function find(secret, known) {
  const status = html("p", { class: "app-progress", role: "status" });
  const bar = html("progress", { "aria-hidden": "true" });
  const check = button(tr("Internet"), showInternet, { hidden: true });
  const dialog = showDialog(tr("Play with friends"), status, check);
  const looking = new AbortController();
  const room = new Room(secret, known, false, looking.signal);
  let isLate = false;
  return new Promise((resolve) => {
    const look = () => {
      if (room.copy.game && room.reach === "live" && room.isSettled) {
        resolve(room.copy.id);
        return dialog.close();
      }
      const nobody = tr(
        "The game has not been found yet. Ask whoever invited you to open it, and to press Update if their start page offers it.",
      );
      const waiting = isLate ? nobody : tr("Looking for the game…");
      status.replaceChildren(room.reach === "lost" ? tr("No relay is in reach") : waiting, bar);
      check.hidden = !isLate && room.reach !== "lost";
    };
    setTimeout(() => dialog.open && (isLate = true) && look(), PATIENCE_MS);
    room.addEventListener("change", look);
    dialog.addEventListener("close", () => {
      looking.abort();
      resolve(undefined);
    });
    look();
  });
}

/** So that a move which was waiting on the relays is on the list. @param {AbortSignal} signal */
export async function keepUp(signal) {
  const records = [...(await recordsOf(unposted())), ...(await filedUnder("lobby", "playing"))];
  /** @type {SavedGame[]} */
  const games = [...new Map(records.map((each) => [each.id, itemOf(each)])).values()];
  const since = Date.now() / 1000 - FOLLOWED_SECONDS;
  const followed = games
    .filter((game) => game.live && !game.hidden?.length && game.changed > since)
    .sort((one, other) => other.changed - one.changed);
  for (const { id, live, moves } of signal.aborted ? [] : followed.slice(0, MOST_FOLLOWED)) {
    new Room(live?.secret ?? "", id, false, signal);
    const show = () => {
      if (bookmarkOf(id) === undefined) setBookmark(id, moves.length);
      attempt(listSavedGames);
    };
    onChange(id, show, signal);
  }
}
