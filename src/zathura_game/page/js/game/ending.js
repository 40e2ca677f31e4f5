// The screen for each way that a game can end.

/** @import { Clock } from "./clock.js" */
/** @import { Stage } from "./stage.js" */
import { comeHome, scatter } from "../house/finales.js";
import { House } from "../house/house.js";
import { part } from "../shared/dom.js";
import { tr } from "../shared/words.js";

/**
 * @param {Stage} stage
 * @param {Clock} clock
 */
export function showEnding(stage, clock) {
  const { seating, position, isOver } = stage;
  const ending = part("ending");
  const wasHidden = ending.hidden;
  ending.hidden = !isOver;
  document.body.classList.toggle("over", !ending.hidden);
  part("play-again").hidden = seating.yours.length === 0;
  if (ending.hidden || !wasHidden) return;

  const winner = typeof position.winner === "number" && seating.players[position.winner];
  let [kind, title, words] = [
    "stopped",
    tr("Lost in space"),
    tr("This game ran so long that we stopped it."),
  ];
  const mission = stage.guide.mission?.together ? stage.guide.mission : undefined;
  part("to-missions").hidden = !mission || seating.yours.length === 0;
  if (winner && mission) {
    [kind, title, words] = ["won", tr("We are home!"), mission.after];
    // The way on is the map.
    [part("to-missions").className, part("play-again").className] = ["go big", "sea big"];
  } else if (mission && position.winner === "zorgons") {
    [kind, title] = ["lost", tr("The Zorgons win!")];
    words = tr("Our house is in pieces. We can build it again, and have another try!");
  } else if (winner) {
    [kind, title] = ["won", tr("{name} wins!", { name: winner.name })];
    words = tr("{name} reached Zathura, and the house is whole again.", { name: winner.name });
  } else if (position.winner === "zorgons") {
    [kind, title] = ["lost", tr("The Zorgons win!")];
    words = tr("The last piece of the house is gone. Help each other, and beat them next time!");
  }
  ending.className = kind;
  part("ending-title").textContent = title;
  part("ending-words").textContent = words;
  // Not on Play again: whoever is still pressing Enter would never see the ending.
  part("ending-title").focus();
  playFinale(stage, part("ending-picture"), clock);
}

/**
 * In a house of its own, since it leaves that changed.
 * @param {Stage} stage
 * @param {Element} place
 * @param {Clock} clock
 */
export function playFinale({ edition, guide, seating: { players }, position }, place, clock) {
  const { winner } = position;
  const house = new House(edition.house_pieces, players, clock);
  house.show({ left: position.house });
  place.replaceChildren(house.element);
  clock.relax();
  if (typeof winner === "number") {
    comeHome(
      house,
      guide.mission?.together ? [...players.keys()] : [winner],
      players[winner],
      clock,
    );
  } else if (winner === "zorgons") scatter(house, clock);
}
