// During a game: who is here, stand-ins, handing a seat over, and inviting watchers.

import { lobbies } from "../client.js";
/** @import { SeatingMessage } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { showDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { attempt } from "../shared/notice.js";
import { tr } from "../shared/words.js";
import { handSeatOver, makeHostButton, showSeats } from "./seat-list.js";

/**
 * @param {string} id
 * @param {SeatingMessage} seating
 * @param {number} seat
 */
function controlsFor(id, seating, seat) {
  const { bot, replaceable } = seating.players[seat];
  const mine = seating.yours.includes(seat);
  // A live game has no host, so any player may help someone back in.
  const mayHelp = seating.hosting || (seating.yours.length && !seating.players.some((p) => p.host));
  const standIn = () => lobbies.command(id, "stand-in", { seat });
  const handOver = () => handSeatOver(id, seating, seat);
  return [
    ...(mine && replaceable ? [button(tr("Let a bot play"), standIn)] : []),
    ...((mine || mayHelp) && !bot ? [button(tr("Hand over"), handOver)] : []),
    ...makeHostButton(id, seating, seat),
  ];
}

/**
 * @param {string} id
 * @param {SeatingMessage} seating
 * @returns how to keep it up to date
 */
export function openPlayers(id, seating) {
  const [list, invitation] = [html("ul", { class: "seat-list" }), html("div")];
  const update = (/** @type {SeatingMessage} */ now) =>
    showSeats(list, now, (_, seat) => controlsFor(id, now, seat));
  update(seating);
  const note = seating.yours.length
    ? tr("To move your seat to another browser or device, press Hand over.")
    : tr(
        "You are watching. If one of these seats is yours, press Hand over in the browser that has it, or ask the host to.",
      );
  showDialog(
    tr("Players"),
    list,
    html("p", { class: "this-game" }, note),
    html("h3", {}, tr("Let others watch")),
    invitation,
  );
  attempt(() => lobbies.invite(invitation, id, seating.code));
  return update;
}
