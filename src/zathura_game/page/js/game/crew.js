// The players: where each one is, their tokens, and whose turn it is.

/** @import { Board, SeatView, Token } from "../protocol.js" */
/** @import { Cast } from "./stage.js" */
import { art, html, named, part, shipArt } from "../shared/dom.js";
import { marked, tr } from "../shared/words.js";

/** @type {Record<Token, string>} */
const TOKEN_LABELS = {
  fire: marked("fire token"),
  astronaut: marked("astronaut token"),
  reprogram: marked("reprogram token"),
};

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * @param {Cast} seating
 * @param {number} seat
 */
export function playsHere({ yours, players }, seat) {
  return yours.includes(seat) && !players[seat].stand_in;
}

/**
 * @param {SeatView[]} players
 * @param {Board} position
 */
export function showCrew(players, position) {
  const crew = part("crew");
  const { turn, winner, ships, tokens, held, owes_turn } = position;
  const now = JSON.stringify([players, turn, winner, ships, tokens, held, owes_turn]);
  if (now === shown.get(crew)) return;
  shown.set(crew, now);
  crew.replaceChildren(...players.map((player, seat) => drawPlayer(player, seat, position)));
}

/** @param {number} seat */
export function handOf(seat) {
  return part("crew").children[seat];
}

/** @param {Board} position @param {number} seat */
function placeOf({ winner, ships }, seat) {
  if (winner === seat) return tr("Zathura!");
  return ships[seat] ? tr("On {space}", { space: ships[seat] }) : tr("On Earth");
}

/**
 * @param {SeatView} player
 * @param {number} seat
 * @param {Board} position
 */
function drawPlayer(player, seat, position) {
  const tokens = position.tokens[seat].map((kind) =>
    html(
      "span",
      { role: "img", "aria-label": tr(TOKEN_LABELS[kind]), "data-about": kind },
      art(`token-${kind}`),
    ),
  );
  const [held, owes] = [position.held[seat], position.owes_turn[seat]];
  const trouble = (held && "tsouris") || (owes && "snooze");
  const notes = [
    held && tr("stuck"),
    owes && tr("misses a turn"),
    player.bot ? tr("bot") : player.away && !player.stand_in && tr("away"),
  ].flatMap((note) => (note ? html("span", { class: "when-roomy" }, " · ", note) : []));
  return html(
    "li",
    {
      class: `paint-${player.color}${player.away ? " away" : ""}`,
      "aria-current": seat === position.turn && position.winner === null && "true",
      "data-about": `player ${seat}`,
    },
    shipArt(player),
    ...(trouble ? [art(trouble, "trouble")] : []),
    html("b", {}, named(player.name)),
    html("small", {}, placeOf(position, seat), ...notes),
    html("span", { class: "hand" }, ...tokens),
    ...(player.stand_in ? [html("em", { class: "stand-in" }, tr("bot playing"))] : []),
  );
}
