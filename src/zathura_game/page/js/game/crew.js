// The players: where each one is, their tokens, and whose turn it is.

/** @import { Seat, View } from "../shared/types.js" */
import { art, html, part, shipArt } from "../shared/dom.js";

let shown = "";

/**
 * @param {Seat[]} players
 * @param {View} view
 */
export function showCrew(players, view) {
  const { turn, winner, ships, tokens, held, owes_turn } = view;
  const now = JSON.stringify([players, turn, winner, ships, tokens, held, owes_turn]);
  if (now === shown) return;
  shown = now;
  part("crew").replaceChildren(...players.map((player, seat) => drawPlayer(player, seat, view)));
}

/** @param {number} seat */
export function handOf(seat) {
  return part("crew").children[seat];
}

/**
 * @param {Seat} player
 * @param {number} seat
 * @param {View} view
 */
function drawPlayer(player, seat, view) {
  const tokens = view.tokens[seat].map((kind) =>
    html(
      "span",
      { role: "img", "aria-label": `${kind} token`, "data-about": kind },
      art(`token-${kind}`),
    ),
  );
  const trouble = (view.held[seat] && "tsouris") || (view.owes_turn[seat] && "snooze");
  const notes = [
    view.held[seat] && "stuck",
    view.owes_turn[seat] && "misses a turn",
    player.bot || player.stand_in ? "bot" : player.away && "away",
  ].filter(Boolean);
  const place = view.winner === seat ? "Zathura!" : `On ${view.ships[seat] || "Earth"}`;
  return html(
    "li",
    {
      class: `paint-${player.color}${player.away ? " away" : ""}`,
      "aria-current": seat === view.turn && view.winner === null && "true",
      "data-about": `player ${seat}`,
    },
    shipArt(player),
    ...(trouble ? [art(trouble, "trouble")] : []),
    html("b", {}, player.name),
    html("small", {}, place, html("span", { class: "when-roomy" }, ["", ...notes].join(", "))),
    html("span", { class: "hand" }, ...tokens),
  );
}
