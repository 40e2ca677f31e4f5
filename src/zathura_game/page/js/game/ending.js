// The screen for each way that a game can end.

/** @import { Clock } from "./clock.js" */
/** @import { Stage } from "./stage.js" */
import { art, html, part, shipArt } from "../shared/dom.js";
import { House } from "../toy/house.js";

const STARS = 16;

/**
 * @param {Stage} stage
 * @param {Clock} clock
 */
export function showEnding({ edition, seating, view }, clock) {
  const ending = part("ending");
  const wasHidden = ending.hidden;
  ending.hidden = view.prompt !== null;
  document.body.classList.toggle("over", !ending.hidden);
  if (ending.hidden || !wasHidden) return;

  const house = new House(edition.house_pieces, clock);
  house.show(view.house);
  const winner = typeof view.winner === "number" ? seating.players[view.winner] : null;
  let [kind, title, words] = [
    "stopped",
    "Lost in space",
    "This game ran so long that we stopped it.",
  ];
  let cast = seating.players.map(shipArt);
  if (winner) {
    [kind, title] = ["won", `${winner.name} wins!`];
    words = `${winner.name} reached Zathura, and the house is whole again.`;
    cast = [shipArt(winner), art("zathura")];
  } else if (view.winner === "zorgons") {
    [kind, title] = ["lost", "The Zorgons win!"];
    words = "The last piece of the house is gone. Help each other, and beat them next time!";
    cast = [art("zorgon"), art("zorgon")];
  }
  ending.className = kind;
  part("ending-title").textContent = title;
  part("ending-words").textContent = words;
  part("ending-picture").replaceChildren(cast[0], html("div", {}, house.element), cast[1]);
  part("play-again").hidden = seating.yours.length === 0;
  // Not on Play again: whoever is still pressing Enter would never see the ending.
  part("ending-title").focus();
  clock.relax();
  if (winner) {
    house.restore();
    cheer(clock);
  } else if (view.winner === "zorgons") {
    house.scatter();
  }
}

/** Stars burst out from behind the house, and stay. @param {Clock} clock */
function cheer(clock) {
  for (let index = 0; index < STARS; index++) {
    const star = art("cheer", "cheer");
    const x = (92 * index) / (STARS - 1) - 48;
    const y = (index % 2 ? -39 : 49) + ((index * 3) % 5);
    star.style.transform = `translate(${x}cqw, ${y}cqh) rotate(${index * 40}deg)`;
    part("ending-picture").append(star);
    clock.animate(star, [{ transform: "scale(0)" }, {}], 900 + index * 70);
  }
}
