// What several devices add to a table's screen: the lobby, stand-ins, news of the seats, and watching.

import { lobbies, offerings } from "../client.js";
/** @import { TableExtras } from "../host-types.js" */
/** @import { SeatingMessage, View } from "../protocol.js" */
/** @import { Lobby } from "./lobby.js" */
import { button, onPress } from "../shared/buttons.js";
import { part } from "../shared/dom.js";
import { attempt } from "../shared/notice.js";
import { settle } from "../shared/presses.js";
import { loaded } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { NextGame } from "./next-game.js";
import { SeatNews } from "./seat-news.js";

const PATIENCE_MS = 25_000;
const AWAY_PATIENCE_MS = 2000;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {TableExtras}
 */
export function furnishTable(id, signal) {
  const news = new SeatNews(id);
  const nextGame = new NextGame(id, signal);
  /** @type {SeatingMessage} */
  let seating;
  /** @type {Lobby | undefined} */
  let lobby;
  /** @type {((seating: SeatingMessage) => void) | undefined} */
  let showPlayers;

  async function showLobby() {
    const offered = await offerings();
    const { Lobby } = await loaded(import("./lobby.js"));
    if (signal.aborted || seating.started) return;
    lobby ??= new Lobby(id, offered);
    lobby.show(seating);
  }

  async function openPlayers() {
    showPlayers = (await loaded(import("./players-dialog.js"))).openPlayers(id, seating);
  }

  addEventListener("role", () => seating.started || attempt(showLobby), { signal });
  onPress({ players: openPlayers, "come-back": () => lobbies.command(id, "come-back") });

  return {
    onSeating(next) {
      seating = next;
      part("players").hidden = !next.started;
      part("standing-in").hidden = !next.yours.some((seat) => next.players[seat].stand_in);
      const watching = next.started && !next.yours.length;
      if (watching && !document.body.matches(".watching")) {
        attempt(() => lobbies.inviteWatchers(part("corner"), id, next.code));
      }
      document.body.classList.toggle("watching", watching);
      showPlayers?.(next);
      if (next.started) lobby?.close();
      else attempt(showLobby);
      news.tell(next);
      nextGame.follow(next);
    },
    onWaiting: (view, now, tray) => offerStandIn(id, view, now, tray),
    onEnding: (_, now, place) => nextGame.offer(now, place),
  };
}

/**
 * The offer does not take the focus, so that an idle Enter cannot press it.
 * @param {string} id
 * @param {View} view
 * @param {SeatingMessage} seating
 * @param {HTMLElement} tray
 */
function offerStandIn(id, { prompt }, { players, yours }, tray) {
  const seat = prompt?.actor ?? 0;
  const { name, away, replaceable } = players[seat];
  if (!replaceable || !yours.length) return;
  const standIn = () => lobbies.command(id, "stand-in", { seat });
  // The tray is emptied when the game moves on, and a comment leaves it looking empty meanwhile.
  const place = tray.appendChild(document.createComment(""));
  setTimeout(
    () => place.replaceWith(settle(button(tr("Let a bot play for {name}", { name }), standIn))),
    away ? AWAY_PATIENCE_MS : PATIENCE_MS,
  );
}
