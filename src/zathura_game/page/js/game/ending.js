// The screen for each way that a game can end.

/** @import { Clock } from "./clock.js" */
/** @import { Stage } from "./stage.js" */
import { art, html, part, shipArt } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { House } from "../toy/house.js";

const STARS = 16;

/**
 * @param {Stage} stage
 * @param {Clock} clock
 */
export function showEnding({ edition, seating, position, isOver }, clock) {
  const ending = part("ending");
  const wasHidden = ending.hidden;
  ending.hidden = !isOver;
  document.body.classList.toggle("over", !ending.hidden);
  part("play-again").hidden = seating.yours.length === 0;
  if (ending.hidden || !wasHidden) return;

  const house = new House(edition.house_pieces, clock);
  house.show(position.house);
  const winner = typeof position.winner === "number" ? seating.players[position.winner] : null;
  let [kind, title, words] = [
    "stopped",
    tr("Lost in space"),
    tr("This game ran so long that we stopped it."),
  ];
  let cast = seating.players.map(shipArt);
  if (winner) {
    [kind, title] = ["won", tr("{name} wins!", { name: winner.name })];
    words = tr("{name} reached Zathura, and the house is whole again.", { name: winner.name });
    cast = [shipArt(winner), art("zathura")];
  } else if (position.winner === "zorgons") {
    [kind, title] = ["lost", tr("The Zorgons win!")];
    words = tr("The last piece of the house is gone. Help each other, and beat them next time!");
    cast = [art("zorgon"), art("zorgon")];
  }
  ending.className = kind;
  part("ending-title").textContent = title;
  part("ending-words").textContent = words;
  part("ending-picture").replaceChildren(cast[0], html("div", {}, house.element), cast[1]);
  // Not on Play again: whoever is still pressing Enter would never see the ending.
  part("ending-title").focus();
  clock.relax();
  if (winner) {
    house.restore();
    cheer(clock);
  } else if (position.winner === "zorgons") {
    house.scatter();
  }
}

/** Stars burst out from behind the house, and stay. @param {Clock} clock */
function cheer(clock) {
  for (let index = 0; index < STARS; index++) {
    const star = art("cheer", "cheer");
    const x = (92 * index) / (STARS - 1) - 48;
    const y = (index % 2 ? -39 : 49) + ((index * 3) % 5);
    const transform = `translate(-50%, -50%) rotate(${index * 40}deg)`;
    Object.assign(star.style, { left: `${52 + x}%`, top: `${43 + y}%`, transform });
    part("ending-picture").append(star);
    clock.animate(star, [{ left: "50%", top: "40%", transform: "scale(0)" }, {}], 900 + index * 70);
  }
}
