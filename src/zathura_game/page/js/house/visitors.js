// What threatens the house: how it comes, strikes and is sent away.

/** @import { Clock } from "../game/clock.js" */
/** @import { Point } from "./layers.js" */
/** @import { Threat } from "./moment.js" */
import { stamp } from "../shared/dom.js";
import { Sprite, use } from "./layers.js";

/** @typedef {[dx: number, dy: number, turn?: number, scale?: number][]} Route */

/** @type {Record<Threat, {make: () => Sprite, comes: Route, goes: Route}>} */
const VISITORS = {
  meteors: {
    make: () => new Sprite({ x: 490, y: 70 }, 150, [use("meteors")]),
    comes: [
      [220, -150, 0, 0.4],
      [-16, 12, -6],
      [0, 0],
    ],
    goes: [
      [0, 0],
      [-70, -10, 30],
      [-250, -50, 45, 0.8],
      [-600, -140, 60, 0.4],
    ],
  },
  zorgons: {
    make: () => new Sprite({ x: 538, y: 172 }, 180, [use("zorgon")], 180),
    comes: [
      [200, -120, -30, 0.4],
      [-24, 8, 8],
      [6, 0, -4],
      [0, 0],
    ],
    goes: [
      [0, 0],
      [-6, -26, 14, 1.1],
      [180, -280, 260, 0.3],
    ],
  },
  robot: {
    make: () => new Sprite({ x: 312, y: 250 }, 146, [stamp("robot")], 104),
    comes: [
      [-52, 36, 0, 0.4],
      [-44, 14, -12, 0.6],
      [-30, 20, 10, 0.72],
      [-16, -4, -10, 0.88],
      [0, -8, 8],
      [0, 0],
    ],
    goes: [
      [0, 0],
      [-10, -10, -14],
      [-24, 12, 12, 0.8],
      [-38, 14, -12, 0.6],
      [-52, 40, 0, 0],
    ],
  },
};

export class Visitors {
  #place;
  #clock;
  /** @type {{threat: Threat, sprite: Sprite} | undefined} */
  #here;

  /** @param {Element} place @param {Clock} clock */
  constructor(place, clock) {
    this.#place = place;
    this.#clock = clock;
  }

  /** @param {Threat | undefined} threat */
  show(threat) {
    if (threat === this.#here?.threat) return;
    this.#take()?.sprite.element.remove();
    if (!threat) return;
    const sprite = VISITORS[threat].make();
    sprite.element.dataset.threat = threat;
    this.#place.append(sprite.element);
    this.#here = { threat, sprite };
  }

  /** @param {Threat} threat */
  async arrive(threat) {
    if (threat === this.#here?.threat) return;
    this.show(threat);
    if (this.#here) await this.#follow(this.#here.sprite, VISITORS[threat].comes, 800);
  }

  async leave() {
    const here = this.#take();
    if (here) await this.#follow(here.sprite, VISITORS[here.threat].goes, 500, "ease-in");
    here?.sprite.element.remove();
  }

  /** Whoever is here, where they stand. */
  get at() {
    return this.#here?.sprite.at;
  }

  /** Zorgons shoot, and anything else comes through the ceiling itself. @param {Point} target @param {boolean} shooting */
  async strike(target, shooting) {
    this.show(shooting ? "zorgons" : "meteors");
    const from = /** @type {Point} */ (this.at);
    const missile = shooting ? new Sprite(from, 90, [stamp("bolt")], 104) : this.#take()?.sprite;
    if (!missile) return;
    if (shooting) this.#place.append(missile.element);
    const [dx, dy] = [target.x - from.x, target.y - from.y];
    await this.#follow(
      missile,
      [
        [0, 0],
        [-dx / 12, -dy / 12],
        [dx, dy],
      ],
      450,
      "ease-in",
    );
    missile.element.remove();
  }

  /** It is no longer the threat, though it may still be seen going. */
  #take() {
    const here = this.#here;
    this.#here = undefined;
    here?.sprite.element.removeAttribute("data-threat");
    return here;
  }

  /** @param {Sprite} sprite @param {Route} route @param {number} ms @param {string} [easing] */
  #follow(sprite, route, ms, easing) {
    const keyframes = route.map((step) => sprite.pose(...step));
    return this.#clock.animate(sprite.element, keyframes, ms, easing);
  }
}
