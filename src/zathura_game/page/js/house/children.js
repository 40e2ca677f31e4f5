// The players, at home in their pyjamas.

/** @import { Clock } from "../game/clock.js" */
/** @import { Piece } from "./jigsaw.js" */
/** @import { Point } from "./layers.js" */
/** @import { Mood } from "./moment.js" */
import { drawPerson, looksOf } from "../crew/looks.js";
import { redraw } from "../shared/dom.js";
import { Sprite, use } from "./layers.js";

/** @typedef {{color: string, face?: string}} Someone */

// A child's middle when standing upstairs, and downstairs.
const [UP, DOWN] = [180, 282];
/** The living room, bedroom, kitchen and bathroom. */
const ROOMS = [
  { x: 396, y: DOWN },
  { x: 198, y: UP },
  { x: 158, y: DOWN },
  { x: 408, y: UP },
];
/** Where those who have lost their room go, if it still stands. */
const REFUGES = [
  { x: 292, y: UP },
  { x: 258, y: DOWN },
  { x: 440, y: DOWN },
  { x: 484, y: DOWN },
];
const HUDDLE = [404, 444, 364, 484].map((x) => ({ x, y: DOWN }));

/** Round the last few small pieces, so as not to hide them. */
const LAWN = [372, 508, 330, 288].map((x) => ({ x, y: DOWN }));

/** @param {number[]} rooms @param {Piece[]} standing */
function placesIn(rooms, standing) {
  const stands = (/** @type {Point} */ { x, y }) =>
    standing.some((piece) => piece.holds({ x, y: y + 30 }));
  const refuges = REFUGES.filter(stands);
  const places = ROOMS.slice(0, rooms.length).map((at) => (stands(at) ? at : refuges.shift()));
  const huddle = stands({ x: 440, y: DOWN - 60 }) ? HUDDLE : LAWN;
  const everyone = places.every(Boolean) ? /** @type {Point[]} */ (places) : huddle;
  return rooms.map((room) => everyone[room]);
}

/** Only what has changed is drawn again. @param {Element} child @param {Mood} mood @param {string[]} hats */
function dress(child, mood, hats) {
  const lean = { napping: "translate(0 16) rotate(-80)", ducking: "translate(0 4) scale(1.04 .9)" };
  const stance = mood === "napping" || mood === "ducking" ? lean[mood] : "";
  child.setAttribute("transform", `${stance} scale(.97) translate(0 37)`);
  child.setAttribute("data-mood", mood);
  const [, head, face] = child.children;
  redraw(head, hats, () => hats.map((name) => use(name)));
  redraw(face, mood, () => [use(mood)]);
}

/** With any pet, which stays on the floor whatever they do. @param {Someone} player @param {number} seat */
function drawChild(player, seat) {
  const looks = looksOf(player, seat);
  const pet = use(`pet-${looks.pet}`, { transform: "translate(-32 36) scale(.9)" });
  return [drawPerson(looks, player.color), ...(looks.pet ? [pet] : [])];
}

export class Children {
  #clock;
  /** @type {string[]} */
  #looks = [];

  /** @param {Someone[]} players @param {Clock} clock */
  constructor(players, clock) {
    this.#clock = clock;
    this.sprites = players.map(
      (player, seat) => new Sprite(ROOMS[seat], 100, drawChild(player, seat)),
    );
  }

  /**
   * @param {{moods: Mood[], rooms: number[]}} moment
   * @param {Piece[]} standing
   * @param {(seat: number) => string[]} hats
   * @param {boolean} lively whether they are seen to change
   */
  show({ moods, rooms }, standing, hats, lively) {
    const places = placesIn(rooms, standing);
    for (const [seat, sprite] of this.sprites.entries()) {
      const [mood, from, to] = [moods[seat], sprite.at, places[seat]];
      const look = [mood, ...hats(seat)].join();
      const changed = look !== this.#looks[seat];
      this.#looks[seat] = look;
      if (changed) dress(sprite.element.children[0], mood, hats(seat));
      if (from !== to) sprite.put(to);
      if (!lively) continue;
      if (from !== to) this.#leap(sprite, from.x - to.x, from.y - to.y);
      else if (changed) this.#start(sprite, mood);
    }
  }

  /** @param {Sprite} child @param {number} dx @param {number} dy */
  #leap(child, dx, dy) {
    const arc = [child.pose(dx, dy, -360), child.pose(dx / 2, dy / 2 - 40, -180), child.pose()];
    this.#clock.animate(child.element, arc, 500, "linear");
  }

  /** @param {Sprite} child @param {Mood} mood */
  #start(child, mood) {
    const moves = {
      cheering: [0, -22, 0, -12, 0].map((y) => child.pose(0, y)),
      ducking: [0, -9, 9, -6, 0].map((turn) => child.pose(0, 0, turn)),
      stuck: [-14, 4, -8, 0].map((y) => child.pose(0, y)),
      napping: [child.pose(0, -20, 72), child.pose()],
    };
    const keyframes = /** @type {Record<string, Keyframe[]>} */ (moves)[mood];
    if (keyframes) this.#clock.animate(child.element, keyframes, 450);
  }
}
