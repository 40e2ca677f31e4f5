// The players: where each one is, their tokens, and whose turn it is.

/** @import { Seat, View } from "../shared/types.js" */
import { art, html, part, shipArt } from "../shared/dom.js";

/**
 * @param {Seat[]} players
 * @param {View} view
 */
export function showCrew(players, view) {
  part("crew").replaceChildren(
    ...players.map((player, seat) => {
      const current = seat === view.turn && view.winner === null;
      const tokens = view.tokens[seat].map((kind) =>
        html(
          "span",
          { role: "img", "aria-label": `${kind} token`, title: kind.toUpperCase() },
          art(`token-${kind}`),
        ),
      );
      return html(
        "li",
        { class: `paint-${player.color}`, "aria-current": current && "true" },
        shipArt(player),
        html("b", {}, player.name),
        html("small", {}, standing(view, seat) + whoPlays(player)),
        html("span", { class: "hand" }, ...tokens),
      );
    }),
  );
}

/**
 * @param {View} view
 * @param {number} seat
 */
function standing(view, seat) {
  if (view.winner === seat) return "Zathura!";
  const place = view.ships[seat] ? `On ${view.ships[seat]}` : "On Earth";
  if (view.held[seat]) return `${place}, stuck`;
  return view.owes_turn[seat] ? `${place}, misses a turn` : place;
}

/** @param {Seat} player */
function whoPlays({ bot, stand_in, away }) {
  if (bot || stand_in) return " · bot";
  return away ? " · away" : "";
}
