// Whoever a card brings to the house: how they come, strike and are sent away.

/** @import { Clock } from "../game/clock.js" */
/** @import { Point } from "./layers.js" */
/** @import { Moment, Threat } from "./moment.js" */
import { cardVisitor } from "../cards/pictures.js";
import { stamp, svg } from "../shared/dom.js";
import { Sprite, use } from "./layers.js";

/** @typedef {[dx: number, dy: number, turn?: number, scale?: number][]} Route */

/** @typedef {Pick<Moment, "threat" | "picture">} Visit */

/** @type {Record<Threat | "guest", {make: () => Sprite, comes: Route, goes: Route}>} */
const VISITORS = {
  guest: {
    make: () => new Sprite({ x: 316, y: 262 }, 112, [], 100),
    comes: [
      [-56, 24, 0, 0],
      [-24, -24, -12, 1.1],
      [0, 0],
    ],
    goes: [
      [0, 0],
      [-56, 24, -30, 0],
    ],
  },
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
    make: () => new Sprite({ x: 524, y: 170 }, 170, [use("zorgon")], 180),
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

/** @param {Visit} visit */
function kindOf({ threat, picture }) {
  return threat ?? (picture ? "guest" : undefined);
}

/**
 * The card's own visitor takes the part, whenever its drawing comes.
 * @param {Sprite} sprite
 * @param {string} picture
 * @param {boolean} falling
 */
async function dress({ element }, picture, falling) {
  const visitor = await cardVisitor(picture);
  if (!visitor) return;
  for (const [name, value] of Object.entries({ x: -50, y: -50, width: 100, height: 100 })) {
    visitor.setAttribute(name, String(value));
  }
  // Drawn facing right, it turns towards the house.
  const turned = svg("g", { transform: "scale(-1.15 1.15) rotate(14)" }, visitor);
  element.replaceChildren(...(falling ? [use("trail"), turned] : [visitor]));
}

export class Visitors {
  #place;
  #clock;
  /** @type {{kind: Threat | "guest", sprite: Sprite, picture?: string, arrival?: Promise<void>} | undefined} */
  #here;

  /** @param {Element} place @param {Clock} clock */
  constructor(place, clock) {
    this.#place = place;
    this.#clock = clock;
  }

  /** @param {Visit} visit */
  show(visit) {
    if (this.#isHere(visit)) return;
    this.#take()?.sprite.element.remove();
    const kind = kindOf(visit);
    if (!kind) return;
    const sprite = VISITORS[kind].make();
    sprite.element.dataset[visit.threat ? "threat" : "guest"] = kind;
    this.#place.append(sprite.element);
    this.#here = { kind, sprite, picture: visit.picture };
    if (visit.picture) dress(sprite, visit.picture, kind === "meteors");
  }

  /** Whoever was here is seen to go, and the next to come. @param {Visit} visit */
  async receive(visit) {
    if (this.#isHere(visit)) return this.#here?.arrival;
    const going = this.#leave();
    this.show(visit);
    const here = this.#here;
    if (here)
      here.arrival = this.#follow(here.sprite, VISITORS[here.kind].comes, visit.threat ? 800 : 400);
    await Promise.all([going, here?.arrival]);
  }

  /** @param {Visit} visit */
  #isHere(visit) {
    return kindOf(visit) === this.#here?.kind && visit.picture === this.#here?.picture;
  }

  async #leave() {
    const here = this.#take();
    if (here) await this.#follow(here.sprite, VISITORS[here.kind].goes, 500, "ease-in");
    here?.sprite.element.remove();
  }

  /** Zorgons shoot, and anything else comes through the ceiling itself. @param {Point} target */
  async strike(target) {
    if (!this.#here) return;
    const { kind, sprite } = this.#here;
    const [from, shooting] = [sprite.at, kind === "zorgons"];
    const missile = shooting ? new Sprite(from, 90, [stamp("bolt")], 104) : sprite;
    if (shooting) this.#place.append(missile.element);
    else this.#take();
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
