// What is brought out over the board for a moment: the die, the Zorgons and a played token.

/** @import { Clock } from "../game/clock.js" */
import { art, html, part } from "../shared/dom.js";

export class Props {
  #clock;
  #place = part("props");

  /** @param {Clock} clock */
  constructor(clock) {
    this.#clock = clock;
    this.clear();
  }

  clear() {
    this.#place.replaceChildren();
  }

  /** @param {boolean} safe */
  async rollDie(safe) {
    const die = this.#bring("die", "die");
    const tumble = [
      [-190, -50, -600],
      [-110, 14, -380],
      [-55, -30, -200],
      [-15, 6, -50],
      [0, 0, 0],
    ];
    const keyframes = tumble.map(([x, y, turn]) => ({
      transform: `translate(${x}%, ${y}%) rotate(${turn}deg)`,
    }));
    await this.#clock.animate(die, keyframes, 650, "ease-out");
    const word = html("b", { class: safe ? "safe" : "miss" }, safe ? "SAFE!" : "Miss");
    die.replaceChildren(art(safe ? "die-safe" : "die-hit"), word);
  }

  async zorgonsArrive() {
    const swoop = [{ transform: "translate(300%, -80%) rotate(-20deg)" }, { transform: "none" }];
    await this.#clock.animate(this.#bring("zorgon", "zorgon"), swoop, 600);
  }

  /** @param {string} kind */
  async playToken(kind) {
    const slam = [{ transform: "scale(2.2)", opacity: 0 }, { transform: "none" }];
    const zorgons = this.#place.querySelector(".zorgon");
    const token = html("div", { class: "prop" }, art(`token-${kind}`));
    this.#place.append(token);
    await this.#clock.animate(token, slam, 350);
    if (!zorgons) return;
    await this.#clock.animate(
      zorgons,
      [{}, { transform: "translate(-320%, -160%) rotate(50deg) scale(.3)" }],
      600,
      "ease-in",
    );
    zorgons.remove();
  }

  /** @param {string} name @param {string} kind */
  #bring(name, kind) {
    const prop = html("div", { class: `prop ${kind}` }, art(name));
    this.#place.replaceChildren(prop);
    return prop;
  }
}
