// The players: where each one is, their tokens, and whose turn it is.

/** @import { Board, SeatView, Token } from "../protocol.js" */
/** @import { Cast } from "./stage.js" */
import { art, html, named, part, redraw, shipArt } from "../shared/dom.js";
import { marked, tr } from "../shared/words.js";

const SHORT_NAME = 9;
/** @type {Record<Token, string>} */
const TOKEN_LABELS = {
  fire: marked("fire token"),
  astronaut: marked("astronaut token"),
  reprogram: marked("reprogram token"),
};

/**
 * @param {Cast} seating
 * @param {number} seat
 */
export function playsHere({ yours, players }, seat) {
  return yours.includes(seat) && !players[seat].stand_in;
}

/**
 * @param {Cast} seating
 * @param {Board} position
 */
export function showCrew({ players, yours }, position) {
  const crew = part("crew");
  redraw(crew, players, () => players.map(drawPlayer));
  for (const seat of players.keys()) handOf(seat).classList.toggle("yours", yours.includes(seat));
  for (const [seat, player] of players.entries()) showPlayer(player, seat, position);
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

/** @param {SeatView} player @param {number} seat */
function drawPlayer(player, seat) {
  return html(
    "li",
    {
      class: `paint-${player.color}${player.away ? " away" : ""}`,
      "data-about": `player ${seat}`,
    },
    shipArt(player),
    html("span", { class: "trouble" }),
    html("b", { class: player.name.length > SHORT_NAME && "long" }, named(player.name)),
    html("small"),
    html("span", { class: "hand" }),
    player.stand_in && html("em", { class: "stand-in" }, tr("bot playing")),
  );
}

/** @param {Token} kind */
function drawToken(kind) {
  const attributes = { role: "img", "aria-label": tr(TOKEN_LABELS[kind]), "data-about": kind };
  return html("span", attributes, art(`token-${kind}`));
}

/**
 * @param {SeatView} player
 * @param {number} seat
 * @param {Board} position
 */
function showPlayer(player, seat, position) {
  const item = handOf(seat);
  const [, sign, , place, hand] = item.children;
  if (seat === position.turn && position.winner === null) item.setAttribute("aria-current", "true");
  else item.removeAttribute("aria-current");
  const [held, owes] = [position.held[seat], position.owes_turn[seat]];
  const trouble = (held && "tsouris") || (owes && "snooze");
  redraw(sign, trouble, () => (trouble ? [art(trouble)] : []));
  const where = placeOf(position, seat);
  const notes = [
    held && tr("stuck"),
    owes && tr("misses a turn"),
    player.bot ? tr("bot") : player.away && !player.stand_in && tr("away"),
  ];
  redraw(place, [where, notes], () => [
    where,
    ...notes.flatMap((note) => (note ? html("span", { class: "when-roomy" }, " · ", note) : [])),
  ]);
  redraw(hand, position.tokens[seat], () => position.tokens[seat].map(drawToken));
}
