// What is brought out over the board for a moment: the die, the lever, an enemy or the house.

/** @import { Clock } from "../game/clock.js" */
import { STILLNESS } from "../game/clock.js";
import { art, html, part } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { fly } from "./flying.js";
import { House } from "./house.js";

/** @param {string[]} transforms */
function poses(...transforms) {
  return transforms.map((transform) => ({ transform }));
}

const TUMBLE = poses(
  "translate(-190%, -50%) rotate(-600deg)",
  "translate(-110%, 14%) rotate(-380deg)",
  "translate(-55%, -30%) rotate(-200deg)",
  "translate(-15%, 6%) rotate(-50deg)",
  "translate(0, 0) rotate(0)",
);
// All six faces go by, two of them SAFE, in the same order whatever the roll.
const SAFE_FACES = [0, 1, 0, 0, 1, 0, 0].map((opacity) => ({ opacity, easing: "step-end" }));
const ARRIVALS = {
  zorgon: poses("translate(300%, -80%) rotate(-20deg)", "translate(-15%, 8%)", "none"),
  robot: poses(
    ...[5, 4, 3, 2, 1, 0].map(
      (n) => `translate(${n * 45}%, ${n % 2 ? -12 : 0}%) rotate(${n && (n % 2 ? 9 : -9)}deg)`,
    ),
  ),
};

export class Props {
  #clock;
  #place = part("props");
  /** A close-up of the one on the shelf. */
  #house;

  /**
   * @param {number} housePieces
   * @param {Clock} clock
   */
  constructor(housePieces, clock) {
    this.#clock = clock;
    this.#house = new House(housePieces, clock);
    this.clear();
  }

  clear() {
    this.#place.replaceChildren();
  }

  /** @param {boolean} safe */
  async rollDie(safe) {
    const face = art("die-safe");
    const die = this.#bring("die", art("die-hit"), face);
    await Promise.all([
      this.#clock.animate(die, TUMBLE, 750),
      this.#clock.animate(face, SAFE_FACES, 750, "linear"),
    ]);
    const word = html("b", { class: safe ? "safe" : "miss" }, safe ? tr("SAFE!") : tr("Miss"));
    die.replaceChildren(art(safe ? "die-safe" : "die-hit"), word);
  }

  async pressLever() {
    const arm = art("lever-arm");
    this.#bring("lever", arm, art("lever-base"));
    await this.#clock.animate(arm, poses("rotate(-35deg)", "rotate(55deg)", "rotate(45deg)"), 400);
    this.clear();
  }

  /** @param {"zorgon" | "robot"} enemy */
  async threaten(enemy) {
    await this.#clock.animate(this.#bring(`enemy ${enemy}`, art(enemy)), ARRIVALS[enemy], 800);
  }

  /**
   * It goes from a hand to the enemy, who flees, and then to the discard pile.
   * @param {string} kind
   * @param {Element} hand
   */
  async playToken(kind, hand) {
    const name = `token-${kind}`;
    const enemy = this.#place.querySelector(".enemy");
    await fly(this.#clock, name, hand.getBoundingClientRect(), this.#place, 300);
    const token = html("div", { class: "prop" }, art(name));
    this.#place.append(token);
    const flight = poses("none", "translate(320%, -160%) rotate(200deg) scale(.3)");
    await Promise.all([
      this.#clock.animate(token, poses("scale(.4)", "scale(1.25)", "none"), 300),
      enemy && this.#clock.animate(enemy, flight, 700, "ease-in"),
    ]);
    const from = token.getBoundingClientRect();
    if (STILLNESS.matches) return enemy?.remove();
    this.clear();
    await fly(this.#clock, name, from, part("used-tokens"), 400);
  }

  /**
   * The house comes close, and is hit.
   * @param {number} left
   * @param {string} harm
   */
  async hitHouse(left, harm) {
    const house = this.#house;
    house.show(left + 1);
    const shooter = harm === "zorgons" ? [art("zorgon", "shooter")] : [];
    const missile = art(harm === "zorgons" ? "bolt" : "meteor", "missile");
    this.#bring("close-up", house.element, ...shooter, missile);
    const { x, y } = house.nextToGo(left);
    Object.assign(missile.style, { left: `${x}%`, top: `${y}%` });
    const from = shooter.length ? `${(100 - x) * 3}%, ${-y * 2}%` : "300%, -300%";
    await this.#clock.animate(missile, poses(`translate(${from})`, "none"), 550, "ease-in");
    missile.replaceChildren(...art("blast").children);
    const burst = [
      { transform: "scale(.6)" },
      { opacity: 1, offset: 0.8 },
      { transform: "scale(2.4)", opacity: 0 },
    ];
    const blast = this.#clock.animate(missile, burst, 450).then(() => missile.remove());
    await Promise.all([blast, house.losePiece(left)]);
  }

  /** @param {number} left the pieces that it has, before the rest fly in */
  async buildHouse(left) {
    this.#house.show(left);
    this.#bring("close-up", this.#house.element);
    await this.#house.restore();
    this.clear();
  }

  /** @param {string} kind @param {...Element} content */
  #bring(kind, ...content) {
    const prop = html("div", { class: `prop ${kind}` }, ...content);
    this.#place.replaceChildren(prop);
    return prop;
  }
}
