// The house adrift in space, where the cards come true.

/** @import { Clock } from "../game/clock.js" */
/** @import { Moment } from "./moment.js" */
/** @import { Visit } from "./visitors.js" */
import { html, stamp } from "../shared/dom.js";
import { tr, trn } from "../shared/words.js";
import { Children } from "./children.js";
import { closeUp } from "./close-up.js";
import { cut } from "./jigsaw.js";
import { backdrop, loadArt, Sprite, use } from "./layers.js";
import { Visitors } from "./visitors.js";
import { drawWalls, looseFurniture, shard, shards } from "./walls.js";

const JOLT = [0, -3, 3, -2, 1, 0].map((x) => `translate(${x}%, ${-x / 2}%)`);
/** Zorgon ships close in as the house goes: two more for each step of peril. */
const RAIDERS = [
  "translate(60 150) scale(-.6 .6) rotate(-15)",
  "translate(400 36) scale(.5) rotate(-20)",
  "translate(196 84) scale(-1.1 1.1) rotate(-24)",
  "translate(532 130) scale(.85) rotate(-35)",
];

loadArt();

export class House {
  #clock;
  #walls = backdrop("walls");
  #raiders = backdrop("raiders");
  #count = html("b", { class: "house-count" });
  #drawn = "";
  #opening = false;
  /** @type {Moment} */
  #moment;
  /** The winners' seats. @type {number[]} */
  crowned = [];

  /**
   * @param {number} count
   * @param {{color: string, face?: string}[]} players
   * @param {Clock} clock
   */
  constructor(count, players, clock) {
    this.#clock = clock;
    this.pieces = cut(count);
    this.children = new Children(players, clock);
    const children = this.children.sprites.map(({ element }) => element);
    /** The house and its lawn, and all who tilt with them. */
    this.island = html("div", { class: "island" }, this.#walls, ...children);
    this.visitors = new Visitors(this.island, clock);
    /** Where the die and the lever are brought out. */
    this.sky = html("div", { class: "house-props" });
    const layers = [backdrop("stars", use("stars")), this.#raiders, this.island, this.sky];
    this.scene = html(
      "div",
      { class: "house-scene", "aria-hidden": "true" },
      ...layers,
      this.#count,
    );
    this.element = html("div", { class: "house", role: "img" }, this.scene);
    const rooms = players.map((_, seat) => seat);
    this.#moment = { left: count, rooms, moods: rooms.map(() => "calm") };
    loadArt().then(() => {
      // Which furniture goes with which piece could not be known until now.
      this.#drawn = "";
      this.#drawWalls();
    });
  }

  /** @param {Partial<Moment>} change @param {boolean} lively whether the children are seen to move */
  show(change, lively = false) {
    const moment = (this.#moment = { ...this.#moment, ...change });
    const lost = this.pieces.length - moment.left;
    const hats = (/** @type {number} */ seat) =>
      lost && !this.#opening ? ["helmet"] : this.crowned.includes(seat) ? ["crown"] : [];
    this.#drawWalls();
    this.scene.classList.toggle("dimmed", !!moment.threat && moment.threat !== "meteors");
    this.visitors.show(moment);
    this.children.show(moment, this.pieces.slice(lost), hats, lively);
  }

  /** A visitor is seen to come, or with none, the one who was here to go. @param {Visit} visit */
  async receive({ threat, picture } = {}) {
    const seen = this.visitors.receive({ threat, picture });
    this.show({ threat, picture });
    await seen;
  }

  /**
   * @param {number} left
   * @param {boolean} byZorgons
   * @param {string} sentence
   * @param {string} [picture] the card's
   */
  async losePiece(left, byZorgons, sentence, picture) {
    const piece = this.pieces[this.pieces.length - left - 1];
    this.receive(byZorgons ? { threat: "zorgons" } : { threat: "meteors", picture });
    await closeUp(this.scene, sentence, this.#clock, async () => {
      await this.visitors.strike(piece);
      this.#clock.sound("crash");
      this.show({ left, threat: byZorgons ? "zorgons" : undefined, picture: undefined }, true);
      const bang = new Sprite(piece, 200, [use("bang")], 104);
      const burst = [
        bang.pose(0, 0, 0, 0.3),
        { ...bang.pose(), opacity: 1 },
        { ...bang.pose(0, 0, 20, 1.2), opacity: 0 },
      ];
      await Promise.all([
        this.#clock.animate(this.island, JOLT, 400),
        ...[shard([piece], false), ...looseFurniture([piece])].map((each, n) =>
          this.#hurl(each, n),
        ),
        this.#pass(bang, burst, 400),
      ]);
    });
    this.receive();
  }

  /** The puzzle is put together, and the children move in. */
  async assemble() {
    this.#opening = this.#count.hidden = true;
    this.show({ left: 0 });
    await this.rebuild(this.pieces.length, 1800);
    this.#opening = this.#count.hidden = false;
  }

  /** A mended piece flies home. @param {number} left with it */
  regainPiece(left) {
    return this.rebuild(left, 800);
  }

  /** The missing pieces fly home, from the ground up. @param {number} left @param {number} ms */
  async rebuild(left, ms) {
    const count = this.pieces.length;
    const missing = shards(
      this.pieces.slice(count - left, count - this.#moment.left).reverse(),
      true,
    );
    const flights = missing.map((each, index) => {
      const side = index % 2 ? 1 : -1;
      const away = each.pose((each.at.x - 300) * 2 + side * 90, -480, side * 200);
      const [sets, lands] = [index, index + 2].map((n) => n / (missing.length + 1.5));
      const keyframes = [
        away,
        { ...away, offset: sets, easing: "ease-out" },
        { ...each.pose(), offset: lands },
        each.pose(),
      ];
      this.#walls.after(each.element);
      return this.#clock.animate(each.element, keyframes, ms, "linear");
    });
    await Promise.all(flights);
    for (const each of missing) each.element.remove();
    this.show({ left }, true);
  }

  /** The piece hangs a moment, to be seen, and its furniture spills out. @param {Sprite} thing @param {number} index 0 for the piece */
  #hurl(thing, index) {
    const side = thing.at.x < 300 ? -1 : 1;
    const [dx, dy] = index ? [Math.cos(index * 2.4) * 130, -50 - index * 14] : [side * 44, -34];
    const turn = index ? (index % 2 ? 130 : -110) : side * 18;
    const keyframes = [
      { ...thing.pose(), easing: "ease-out" },
      { ...thing.pose(dx, dy, turn, 1.15), offset: 0.55, opacity: 1, easing: "ease-in" },
      { ...thing.pose(dx * 5, dy * 4, turn * 4, 0.5), opacity: 0 },
    ];
    return this.#pass(thing, keyframes, 1350, "linear");
  }

  /** @param {Sprite} sprite @param {Keyframe[]} keyframes @param {number} ms @param {string} [easing] */
  async #pass({ element }, keyframes, ms, easing) {
    this.island.append(element);
    await this.#clock.animate(element, keyframes, ms, easing);
    element.remove();
  }

  #drawWalls() {
    const [{ left, threat }, count] = [this.#moment, this.pieces.length];
    const leering = threat === "zorgons";
    if (this.#drawn === `${left} ${leering}`) return;
    this.#drawn = `${left} ${leering}`;
    const peril =
      left === count || this.#opening
        ? 0
        : left <= 1 || left <= count / 8
          ? 2
          : Number(left <= count * 0.4);
    const extras = [...(peril ? ["cracks"] : []), ...(leering ? ["leer"] : [])];
    const [lost, standing] = [this.pieces.slice(0, count - left), this.pieces.slice(count - left)];
    this.#walls.replaceChildren(...drawWalls(lost, standing, extras));
    const raiders = RAIDERS.slice(0, peril * 2).map((transform) => stamp("zorgon", { transform }));
    this.#raiders.replaceChildren(...raiders);
    Object.assign(this.scene.dataset, { peril, left });
    this.#count.textContent = tr("{left} of {pieces}", { left, pieces: count });
    const label = trn(
      "The house: {left} of {count} piece",
      "The house: {left} of {count} pieces",
      count,
      { left },
    );
    this.element.setAttribute("aria-label", label);
  }
}
