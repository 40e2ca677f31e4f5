// During a game: who is here, stand-ins, handing a seat over, and inviting watchers.

/** @import { Seating } from "../shared/types.js" */
import { showDialog } from "../shared/dialogs.js";
import { button, html } from "../shared/dom.js";
import { handOver, showInvitation } from "../shared/invitation.js";
import { attempt, notice } from "../shared/notice.js";
import { ask, canStandIn, seatRow, tableId } from "./seats.js";

const list = html("ul", { class: "seat-list" });

/** @param {Seating} seating */
export function openPlayers({ yours, code }) {
  const invitation = html("div");
  const watching =
    "You are watching. If one of these seats is yours, ask the host to hand it over.";
  const note = yours.length ? [] : [html("p", { class: "this-game" }, watching)];
  showDialog("Players", ...note, list, html("h3", {}, "Let others watch"), invitation);
  showInvitation(invitation, "Invite link", `games/${tableId}`, code).catch(notice);
}

/** @param {Seating} seating */
export function updatePlayers(seating) {
  list.replaceChildren(
    ...seating.players.map((player, seat) => {
      const mine = seating.yours.includes(seat);
      const controls = [];
      if (mine && canStandIn(seating, seat)) {
        controls.push(button("Let a bot play", () => attempt(() => ask("stand-in", { seat }))));
      }
      if (seating.hosting && !player.bot) {
        const give = async () => handOver(player.name, (await ask("hand-over", { seat })).ticket);
        controls.push(button("Hand over", () => attempt(give)));
      }
      return seatRow(player, mine, controls);
    }),
  );
}
