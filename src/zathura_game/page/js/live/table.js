// What live play adds to a table's screen in the app.

import { RELAYS } from "../app/internet.js";
import { turnLinkFor } from "../app/turn-link.js";
import { useLobbies } from "../client.js";
import { furnishTable } from "../lobby/table-extras.js";
/** @import { TableExtras } from "../host-types.js" */
/** @import { SavedGame, SeatingMessage, View } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { fill, html, part, styled } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { askForInternet, showInternet } from "./consent.js";
import { liveLobbies } from "./lobbies.js";
import { Room } from "./room.js";

useLobbies(liveLobbies);
await styled("live/live");

/** @param {SavedGame} game @param {AbortSignal} signal */
export function attend(game, signal) {
  const room = new Room(game.live?.secret ?? "", game.id, true, signal);
  room.copy.game = { ...game, revision: -1 };
  const changed = (/** @type {any} */ { detail }) => detail === game.id && room.changedHere();
  addEventListener("changed-here", changed, { signal });
  return { room, extras: extrasFor(game.id, room, signal) };
}

/** @param {string} id @param {Room} room @param {AbortSignal} signal @returns {TableExtras} */
function extrasFor(id, room, signal) {
  const together = furnishTable(id, signal);
  const isCutOff = () => room.reach === "lost" || room.reach === "off";
  /** @param {View} view @param {SeatingMessage} seating */
  const wordsFor = ({ prompt }, { players, yours }) => {
    const { name, away } = players[prompt?.actor ?? 0];
    if (!yours.length || !(isCutOff() || (prompt && away))) return "";
    if (!prompt) return tr("Send this link to show everyone the ending.");
    if (room.reach === "off") return tr("Send this link to {name}.", { name });
    return room.reach === "lost"
      ? tr("Wait for a relay to answer, or send this link to {name}.", { name })
      : tr("{name} will find your move on the start page.", { name });
  };
  const byLink = turnLinkFor(id, signal, wordsFor);
  /** The screen's last question, which is asked again if the relays come or go. @type {() => void} */
  let offerAgain = () => {};
  /** @param {"onWaiting" | "onEnding"} moment @returns {TableExtras["onWaiting"]} */
  const both = (moment) => (view, seating, place) => {
    const mark = place.appendChild(document.createComment(""));
    offerAgain = () => mark.isConnected && byLink[moment]?.(view, seating, place);
    offerAgain();
    together[moment]?.(view, seating, place);
  };

  const sign = html("span", { id: "reach", role: "status" });
  part("settings").before(sign);
  if (RELAYS.length) part("menu").append(button(tr("Internet"), showInternet));
  document.body.classList.add("live");
  let shown = "";
  const showReach = () => {
    if (shown === room.reach) return;
    shown = room.reach;
    const [label, job] =
      room.reach === "off"
        ? [tr("The internet is off"), askForInternet]
        : [tr("No relay is in reach"), showInternet];
    const isSaid = isCutOff() && RELAYS.length > 0;
    fill(sign, isSaid && button(label, job, { class: "bright" }));
    document.body.classList.toggle("cut-off", isSaid);
    offerAgain();
  };
  room.addEventListener("change", showReach, { signal });
  showReach();
  return {
    onSeating: together.onSeating,
    onWaiting: both("onWaiting"),
    onEnding: both("onEnding"),
  };
}
