// The pieces on the board, and how they move. It knows no rules: it is told where things go.

/** @import { Clock } from "../game/clock.js" */
/** @import { Board as Position, Edition, Player } from "../protocol.js" */
/** @import { Point } from "./layout.js" */
import { art, part, shipArt, svg } from "../shared/dom.js";
import { fly } from "../toy/flying.js";
import { Camera } from "./camera.js";
import { drawBoard } from "./drawing.js";
import { layOut } from "./layout.js";
import { berthOn, NumberTags, piece, stance } from "./pieces.js";
import { drawScenery } from "./scenery.js";

const MS_A_SPACE = 70;
const MAX_TRIP_MS = 700;
/** A window has a new shape once its proportions change by this factor. */
const RESHAPED = 1.2;

const SPACE_RADIUS = 28;
const PIECE_RADIUS = 38;
/** How far from a space or a piece a tap may be, and still mean it. */
const REACH = 30;

/** A screen keeps its camera from one stage to the next. @type {WeakMap<Element, Camera>} */
const cameras = new WeakMap();

export class Board {
  #clock;
  #edition;
  #layout;
  /** The window that it was laid out for. */
  #fitted = { shape: 0, across: 0 };
  #camera;
  #world = part("world");
  #orb = piece("orb", art("orb"));
  /** Apart from the planet, because a Z that turned with it would read as an N. */
  #mark = piece("orb", art("orb-mark"));
  #tags;
  /** @type {Position | undefined} */
  #shown;
  /** The ships by seat, and then the robot. */
  #movers;
  /** @type {number[]} */
  #positions = [];
  /** Where each of them stands. @type {(Point & {space: number, radius: number})[]} */
  #berths = [];
  /** @type {Map<number, HTMLElement>} */
  #tokens = new Map();
  #orbAngle = 0;
  /** The orb stays as it last stopped. */
  #orbShutBy = 180;
  /** @type {HTMLElement | undefined} */
  #found;

  /**
   * @param {Edition} edition
   * @param {Player[]} players
   * @param {Clock} clock
   */
  constructor(edition, players, clock) {
    this.#clock = clock;
    this.#edition = edition;
    this.#tags = new NumberTags(edition.track);
    this.#camera =
      cameras.get(this.#world) ?? new Camera(part("board"), this.#world, part("whole-board"));
    cameras.set(this.#world, this.#camera);
    this.#layout = layOut(edition); // until the first look, when it is printed to fit
    this.#movers = players.map((player) => piece("ship", shipArt(player)));
    this.#movers.push(piece("robot", art("robot")));
    this.robot = players.length;
    for (const [index, entry] of edition.track.entries()) {
      if (!entry.endsWith(" z")) continue;
      const token = piece("token", art("token-back"));
      token.dataset.space = String(index + 1);
      this.#tokens.set(index + 1, token);
    }
    const pieces = [this.#orb, this.#mark, ...this.#tokens.values(), ...this.#movers];
    this.#world.replaceChildren(svg("svg"), ...pieces, this.#tags.element);
    this.#camera.onResize = () => this.#refit();
  }

  /** @param {number} shape */
  #print(shape) {
    const layout = (this.#layout = layOut(this.#edition, shape));
    this.#fitted.shape = shape;
    this.#world.children[0].replaceWith(
      drawBoard(this.#edition, layout, drawScenery(layout, shape)),
    );
    this.#mark.style.transform = stance(layout.zathura);
    for (const [space, token] of this.#tokens) token.style.transform = stance(layout.spaces[space]);
    this.#camera.frame(layout);
  }

  /** Once play is on show, the track moves only if the screen is turned or resized. */
  #refit() {
    const [{ shape, across }, now] = [this.#fitted, this.#camera.shape];
    this.#fitted.across = innerWidth;
    if (across && (across === innerWidth || Math.max(now / shape, shape / now) <= RESHAPED)) return;
    this.#print(now);
    if (!this.#shown) return;
    this.#place(this.#shown);
    this.lookAt(this.#shown.turn);
  }

  /** @param {Position} position */
  show(position) {
    this.#shown = position;
    this.#positions = [...position.ships, position.robot];
    for (const [space, token] of this.#tokens)
      token.hidden = !position.token_spaces.includes(space);
    for (const [seat, held] of position.held.entries()) {
      this.#movers[seat].classList.toggle("held", held);
      this.#movers[seat].classList.toggle("arrived", seat === position.winner);
      this.#movers[seat].classList.toggle(
        "current",
        seat === position.turn && position.winner === null,
      );
    }
    this.#place(position);
  }

  /** @param {Position} position */
  #place(position) {
    this.#settle();
    this.#tagSpaces();
    this.#turnOrb(position.orb_open ? 0 : this.#orbShutBy);
    if (typeof position.winner === "number") {
      this.#movers[position.winner].style.transform = stance(this.#layout.zathura, 1.2);
    }
  }

  /**
   * @param {number} clientX
   * @param {number} clientY
   * @returns {number | "zathura" | undefined} a space, or the planet
   */
  whatIsAt(clientX, clientY) {
    // What is painted under the finger comes first, since pieces overhang their neighbors' spaces.
    for (const element of document.elementsFromPoint(clientX, clientY)) {
      if (!(element instanceof SVGElement) || element instanceof SVGSVGElement) continue;
      if (element.closest(".orb, .arrived")) return "zathura";
      const space = element.closest("[data-space]")?.getAttribute("data-space");
      if (space) return Number(space);
    }
    const tap = this.#camera.onBoard(clientX, clientY);
    const near = [
      ...this.#layout.spaces.map((point, space) => ({ ...point, space, radius: SPACE_RADIUS })),
      ...this.#berths,
    ].map(({ x, y, space, radius }) => ({ space, gap: Math.hypot(x - tap.x, y - tap.y) - radius }));
    const [nearest] = near.sort((a, b) => a.gap - b.gap);
    return nearest.gap < REACH ? nearest.space : undefined;
  }

  /** From Zathura, one after another, seen from far enough away to take them all in. */
  async dealTokens() {
    const inHand = { transform: stance(this.#layout.zathura, 0, 540) };
    this.#camera.standBack(true);
    await Promise.all(
      [...this.#tokens.values()].map((token, index) => {
        const leaves = (0.6 * index) / this.#tokens.size;
        const placed = { transform: token.style.transform };
        const keyframes = [
          inHand,
          { ...inHand, offset: leaves, easing: "ease-out" },
          { ...placed, offset: leaves + 0.4 },
          placed,
        ];
        return this.#clock.animate(token, keyframes, 1400, "linear");
      }),
    );
    this.#camera.standBack(false);
  }

  /** @param {number} mover */
  lookAt(mover) {
    // By the first look the rest of the screen is filled in, so the window has its real shape.
    if (!this.#fitted.across) this.#refit();
    this.#camera.follow(this.#layout.spaces[this.#positions[mover]]);
  }

  /**
   * Space by space along the track. A ship rattles, and the robot stomps.
   * @param {number} mover
   * @param {number} end
   */
  async travel(mover, end) {
    const start = this.#positions[mover];
    const steps = Math.abs(end - start);
    const [hop, sway] = mover === this.robot ? [16, 12] : [3, 7];
    const { spaces } = this.#layout;
    /** @type {string[]} */
    const route = [];
    for (let step = 0; step < steps; step++) {
      const from = spaces[start + step * Math.sign(end - start)];
      const to = spaces[start + (step + 1) * Math.sign(end - start)];
      const midway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 10 - hop };
      if (step) route.push(stance({ x: from.x, y: from.y - 10 }));
      route.push(stance(midway, 1.1, step % 2 ? sway : -sway));
    }
    await this.#go(mover, end, route, Math.min(MAX_TRIP_MS, 120 + steps * MS_A_SPACE));
  }

  /**
   * In one leap, off the track.
   * @param {number} mover
   * @param {number} end
   */
  async leap(mover, end) {
    const [from, to] = [this.#positions[mover], end].map((space) => this.#layout.spaces[space]);
    const peak = { x: (from.x + to.x) / 2, y: Math.min(from.y, to.y) - 60 };
    await this.#go(mover, end, [stance(peak, 1.5, to.x > from.x ? 25 : -25)], 800);
  }

  /**
   * Play transforms on a piece where it stands.
   * @param {number} mover
   * @param {string[]} keyframes
   * @param {number} ms
   */
  async flourish(mover, keyframes, ms) {
    this.lookAt(mover);
    await this.#clock.animate(this.#movers[mover].children[0], keyframes, ms);
  }

  /**
   * @param {number} space
   * @param {string} kind
   */
  async turnTokenOver(space, kind) {
    const back = this.#tokens.get(space);
    if (!back) return;
    const { x, y } = this.#layout.spaces[space];
    const raised = stance({ x, y: y - 56 }, 1.6);
    const edgeOn = `${raised} scaleX(0)`;
    await this.#clock.animate(back, [`${back.style.transform} scaleX(1)`, edgeOn], 250);
    back.hidden = true;
    const face = piece("token found", art(`token-${kind}`));
    this.#world.append(face);
    const faceOn = `${raised} scaleX(1)`;
    face.style.transform = faceOn;
    this.#found = face;
    await this.#clock.animate(face, [edgeOn, faceOn], 250);
  }

  /**
   * The token that has just been turned over.
   * @param {Element} hand
   * @param {string} kind
   */
  async handTokenTo(hand, kind) {
    const from = this.#found?.getBoundingClientRect();
    this.#found?.remove();
    if (from) await fly(this.#clock, `token-${kind}`, from, hand, 800, 0.5);
  }

  /** @param {boolean} opened */
  async spinOrb(opened) {
    this.#camera.follow(this.#layout.zathura);
    const from = this.#orbAngle;
    this.#orbShutBy = 90 * (((this.#orbShutBy / 90) % 3) + 1);
    this.#turnOrb(opened ? 0 : this.#orbShutBy);
    const turns = [from, this.#orbAngle + 1080].map((angle) =>
      stance(this.#layout.zathura, 1, angle),
    );
    await this.#clock.animate(this.#orb, turns, 1700, "cubic-bezier(.2, .6, .2, 1)");
  }

  /** @param {number} seat */
  async enterZathura(seat) {
    const ship = this.#movers[seat];
    const from = ship.style.transform;
    ship.style.transform = stance(this.#layout.zathura, 1.2);
    await this.#clock.animate(ship, [from, ship.style.transform], 800);
  }

  /** @param {number} degrees away from the pathway */
  #turnOrb(degrees) {
    const { spaces, zathura } = this.#layout;
    const final = spaces[spaces.length - 1];
    this.#orbAngle =
      (Math.atan2(final.y - zathura.y, final.x - zathura.x) * 180) / Math.PI + degrees;
    this.#orb.style.transform = stance(zathura, 1, this.#orbAngle);
  }

  /**
   * @param {number} mover
   * @param {number} end
   * @param {string[]} route
   * @param {number} ms
   */
  async #go(mover, end, route, ms) {
    const element = this.#movers[mover];
    const from = element.style.transform;
    this.#positions[mover] = end;
    this.#settle();
    this.lookAt(mover);
    const keyframes = [from, ...route, element.style.transform];
    this.#tagSpaces(mover);
    await this.#clock.animate(element, keyframes, ms, "linear");
    this.#tagSpaces();
  }

  /** @param {number} [flying] a mover that is on no space just now */
  #tagSpaces(flying) {
    const standing = this.#positions.filter((_, mover) => mover !== flying);
    this.#tags.show(standing, this.#layout);
  }

  #settle() {
    for (const [mover, space] of this.#positions.entries()) {
      const sharing = [...this.#positions.keys()].filter((each) => this.#positions[each] === space);
      const { size, ...point } = berthOn(
        this.#layout,
        space,
        sharing.indexOf(mover),
        sharing.length,
      );
      const berth = { ...point, space, radius: PIECE_RADIUS * size };
      this.#berths[mover] = berth;
      this.#movers[mover].style.transform = stance(berth, size);
      this.#movers[mover].dataset.space = String(space);
    }
  }
}
