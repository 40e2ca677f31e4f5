// How the house ends up.

/** @import { Clock } from "../game/clock.js" */
/** @import { House } from "./house.js" */
import { shipOf, stamp } from "../shared/dom.js";
import { backdrop, loadArt, Sprite, use } from "./layers.js";
import { looseFurniture, shards } from "./walls.js";

/**
 * It is rebuilt, and comes down in its own street.
 * @param {House} house
 * @param {number[]} winners their seats
 * @param {{color: string, face?: string}} pilot whose ship got there
 * @param {Clock} clock
 */
export async function comeHome(house, winners, pilot, clock) {
  const { island, children } = house;
  house.crowned = winners;
  await house.rebuild(house.pieces.length, 1800);
  const [day, street] = [backdrop("day", use("day")), backdrop("street", use("street"))];
  const ship = new Sprite({ x: 62, y: 300 }, 110, [stamp(shipOf(pilot))], 104);
  ship.element.classList.add(`paint-${pilot.color}`);
  island.before(day);
  island.after(street, ship.element);
  const rise = [100, 100, 0].map((y) => `translateY(${y}%)`);
  const sway = [0, -3, 3, -2, 0].map((turn) => `rotate(${turn}deg)`);
  await Promise.all([
    clock.animate(day, [{ opacity: 0 }, { opacity: 1 }], 1600),
    clock.animate(street, rise, 2200),
    clock.animate(island, sway, 2200, "ease-in-out"),
    clock.animate(
      ship.element,
      [-420, -420, 0].map((y) => ship.pose(0, y)),
      2200,
    ),
  ]);
  clock.sound("star");
  house.show({ moods: children.sprites.map(() => "cheering") }, true);
}

/** Every piece is left adrift, and the Zorgons gloat. @param {House} house @param {Clock} clock */
export async function scatter(house, clock) {
  const { scene, island, children, pieces } = house;
  await loadArt();
  house.show({ left: 0, moods: children.sprites.map(() => "glum") });
  scene.classList.add("scattered");
  /** @type {(sprite: Sprite, to: {x: number, y: number}, turn: number, scale: number) => Promise<void>} */
  const drift = (sprite, to, turn, scale) => {
    const adrift = sprite.pose(to.x - sprite.at.x, to.y - sprite.at.y, turn, scale);
    island.append(sprite.element);
    Object.assign(sprite.element.style, adrift);
    return clock.animate(sprite.element, [sprite.pose(), adrift], 2600, "cubic-bezier(0,.7,.3,1)");
  };
  const turn = (/** @type {number} */ index) => ((index * 67) % 110) - 55;
  const ring = (/** @type {number} */ angle, /** @type {number} */ reach) => ({
    x: 300 + 235 * reach * Math.cos(angle),
    y: 200 + 145 * reach * Math.sin(angle),
  });
  await Promise.all([
    ...looseFurniture(pieces).map((each, n) =>
      drift(each, ring(n * 2.4, 0.75 + (n % 3) * 0.17), turn(n) * 2, 0.75),
    ),
    ...shards(pieces, false).map((each, n, all) =>
      drift(each, ring(0.9 + (4.6 * (n + 0.5)) / all.length, 1), turn(n), 0.54),
    ),
    ...children.sprites.map((each, n, all) => {
      const x = 300 + (n - (all.length - 1) / 2) * 76;
      return drift(each, { x, y: 185 + (n % 2) * 36 }, n % 2 ? 18 : -16, 1.3);
    }),
    house.receive({ threat: "zorgons" }),
  ]);
}
