// This page's table, and who sits at it.

/** @import { Cast, Seat } from "../shared/types.js" */
import { request } from "../shared/api.js";
import { html, shipArt } from "../shared/dom.js";

export const tableId = location.pathname.split("/").at(-1) ?? "";

/**
 * Ask something of the table. If it changes, the news comes over the connection.
 * @param {string} what
 * @param {object} [body]
 */
export function ask(what, body) {
  return request("POST", `tables/${tableId}/${what}`, body);
}

/**
 * @param {Cast} seating
 * @param {number} seat
 */
export function playsHere({ yours, players }, seat) {
  return yours.includes(seat) && !players[seat].stand_in;
}

/**
 * Whether to offer it. The server has the last word.
 * @param {Cast} seating
 * @param {number} seat
 */
export function canStandIn({ yours, players }, seat) {
  const people = players.filter(({ bot, stand_in }) => !bot && !stand_in);
  return yours.length > 0 && people.length > 1 && people.includes(players[seat]);
}

/**
 * @param {Seat} player
 * @param {boolean} yours
 * @param {HTMLElement[]} controls
 */
export function seatRow(player, yours, controls) {
  const notes = [
    yours && "you",
    player.host && "host",
    player.bot && (player.bot === "rival" ? "clever bot" : "bot"),
    player.stand_in && "a bot is standing in",
    player.away && "not connected",
  ];
  return html(
    "li",
    {},
    shipArt(player),
    html(
      "span",
      { class: "who" },
      html("b", {}, player.name),
      html("small", {}, notes.filter(Boolean).join(", ")),
    ),
    html("span", { class: "row", role: "group", "aria-label": player.name }, ...controls),
  );
}
