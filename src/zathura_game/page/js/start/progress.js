// How far a game on the list has got, and whether it waits for this browser.

/** @import { Player, Summary } from "../protocol.js" */
import { html, shipArt } from "../shared/dom.js";
import { tr, trn } from "../shared/words.js";

/** @param {Player[]} players @param {Summary | null} summary */
export function drawProgress(players, summary) {
  if (!summary) {
    const why = tr("This saved game cannot be read. A backup may have a whole copy of it.");
    return [html("span", {}, why)];
  }
  const { ships, final, house, house_pieces, waiting_for, yours } = summary;
  const front = Math.max(...ships);
  const fleet = players.map((player, seat) => {
    const ship = shipArt(player);
    ship.style.left = `${(100 * ships[seat]) / final}%`;
    return ship;
  });
  const label = tr("The first ship is on {space} of {final}.", { space: front, final });
  const pieces = trn(
    "The house: {left} of {count} piece",
    "The house: {left} of {count} pieces",
    house_pieces,
    { left: house },
  );
  // A bot moves as soon as the game is opened.
  const isYours = waiting_for !== null && yours.includes(waiting_for);
  const name = waiting_for === null || players[waiting_for].bot ? "" : players[waiting_for].name;
  const turn = isYours
    ? html("b", { class: "your-turn" }, tr("Your turn, {name}!", { name }))
    : name && tr("Waiting for {name}.", { name });
  return [
    html("span", { class: "progress", role: "img", "aria-label": label }, ...fleet),
    html("small", {}, turn, " ", pieces),
  ];
}
