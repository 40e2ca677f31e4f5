// The whole race on one strip, for a screen that shows only part of the board.

/** @import { Stage } from "./stage.js" */
import { art, html, part, shipArt } from "../shared/dom.js";

/** Each stage's ships by seat, and then its robot. @type {WeakMap<Stage, HTMLElement[]>} */
const runnersOf = new WeakMap();

/**
 * How far along the strip a space is. Zathura lies one step past the last.
 * @param {Stage} stage
 * @param {number} space
 */
function along({ edition }, space) {
  return String(space / (edition.track.length + 1));
}

/** @param {Stage} stage */
function drawRace(stage) {
  const { players } = stage.seating;
  const ships = players.map((player, seat) => {
    const ship = html("span", { class: "runner" }, shipArt(player));
    // Each keeps to a lane, so that none hides another on the same space.
    ship.style.setProperty("--lane", String(seat / (players.length - 1)));
    return ship;
  });
  const robot = html("span", { class: "runner" }, art("robot"));
  const course = html("div", { class: "course" }, robot, ...ships);
  course.style.setProperty("--spiral", along(stage, stage.edition.spiral_start));
  part("race").replaceChildren(art("earth"), course, art("zathura"));
  runnersOf.set(stage, [...ships, robot]);
  return [...ships, robot];
}

/** @param {Stage} stage */
export function showRace(stage) {
  const { ships, robot, turn, winner } = stage.position;
  const spaces = [...ships, robot];
  for (const [index, runner] of (runnersOf.get(stage) ?? drawRace(stage)).entries()) {
    runner.style.setProperty("--along", index === winner ? "1" : along(stage, spaces[index]));
    runner.classList.toggle("has-turn", index === turn);
  }
}
