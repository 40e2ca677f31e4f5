// A list of a table's seats, each with its buttons.

import { lobbies } from "../client.js";
import { faceArt } from "../crew/looks.js";
/** @import { SeatingMessage, SeatView } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { art, html, named, shipArt } from "../shared/dom.js";
import { settle } from "../shared/presses.js";
import { tr } from "../shared/words.js";

/**
 * @param {SeatView} player
 * @param {number} seat
 * @param {boolean} yours
 * @param {HTMLElement[]} controls
 */
function seatRow(player, seat, yours, controls) {
  const notes = [
    yours && tr("you"),
    player.host && tr("host"),
    player.bot && (player.bot === "rival" ? tr("clever bot") : tr("bot")),
    player.stand_in && tr("a bot is standing in"),
    player.away && tr("not connected"),
  ];
  const about = html("small", {}, notes.filter(Boolean).join(" · "));
  return html(
    "li",
    {},
    html(
      "span",
      { class: "portrait" },
      player.bot ? art("robot") : faceArt(player, seat),
      shipArt(player),
    ),
    html("span", { class: "who" }, html("b", {}, named(player.name)), about),
    html("span", { class: "row", role: "group", "aria-label": player.name }, ...controls),
  );
}

/**
 * The buttons that were there keep the focus. Any other has just come under somebody's finger.
 * @param {HTMLElement} list
 * @param {SeatingMessage} seating
 * @param {(player: SeatView, seat: number) => HTMLElement[]} controlsFor
 */
export function showSeats(list, { players, yours }, controlsFor) {
  const buttons = () => [...list.querySelectorAll("button")];
  const purpose = (/** @type {Element} */ each) =>
    `${each.parentElement?.getAttribute("aria-label")}: ${each.textContent}`;
  const before = buttons().map((each) => ({
    purpose: purpose(each),
    focused: each === document.activeElement,
    settled: !each.hasAttribute("aria-disabled"),
  }));
  list.replaceChildren(
    ...players.map((player, seat) =>
      seatRow(player, seat, yours.includes(seat), controlsFor(player, seat)),
    ),
  );
  for (const [index, each] of buttons().entries()) {
    const was = before[index];
    if (was && !(was.purpose === purpose(each) && was.settled)) settle(each);
    if (before.some((old) => old.focused && old.purpose === purpose(each))) each.focus();
  }
}

/**
 * @param {string} id
 * @param {SeatingMessage} seating
 * @param {number} seat
 */
export function makeHostButton(id, { hosting, yours, players }, seat) {
  const { bot, stand_in, away } = players[seat];
  if (!hosting || yours.includes(seat) || bot || stand_in || away) return [];
  const give = () => lobbies.command(id, "make-host", { seat });
  return [button(tr("Make host"), give)];
}

/**
 * @param {string} id
 * @param {SeatingMessage} seating
 * @param {number} seat
 */
export function handSeatOver(id, { players }, seat) {
  return lobbies.handOver(id, seat, players[seat].name);
}
