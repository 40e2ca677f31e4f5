// What is brought out in the house's sky for a moment: the die, the lever or a token.

/** @import { Clock } from "../game/clock.js" */
import { art, html, part } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { fly } from "./flying.js";

const TUMBLE = [
  "translate(-120%, 90%) rotate(-600deg)",
  "translate(10%, -10%) rotate(-380deg)",
  "translate(70%, 24%) rotate(-200deg)",
  "translate(25%, -10%) rotate(-50deg)",
  "translate(0, 0) rotate(0)",
];
// All six faces go by, two of them SAFE, in the same order whatever the roll.
const SAFE_FACES = [0, 1, 0, 0, 1, 0, 0].map((opacity) => ({ opacity, easing: "step-end" }));

export class Props {
  #clock;
  #place;
  /** @type {boolean | undefined} */
  #roll;

  /** @param {Element} place @param {Clock} clock */
  constructor(place, clock) {
    this.#place = place;
    this.#clock = clock;
  }

  /** @param {boolean | undefined} safe the roll, or nothing to put the die away */
  showDie(safe) {
    if (safe === this.#roll) return;
    this.#roll = safe;
    this.#place.querySelector(".die:not(.rolling)")?.remove();
    if (safe === undefined) return;
    const word = html("b", { class: safe ? "safe" : "miss" }, safe ? tr("SAFE!") : tr("Miss"));
    this.#bring("die", art(safe ? "die-safe" : "die-hit"), word);
  }

  /** @param {boolean} safe */
  async rollDie(safe) {
    this.showDie(undefined);
    const face = art("die-safe");
    const die = this.#bring("die rolling", art("die-hit"), face);
    await Promise.all([
      this.#clock.animate(die, TUMBLE, 750),
      this.#clock.animate(face, SAFE_FACES, 750, "linear"),
    ]);
    die.remove();
    this.showDie(safe);
  }

  async pressLever() {
    const arm = art("lever-arm");
    const lever = this.#bring("lever", arm, art("lever-base"));
    await this.#clock.animate(arm, ["rotate(-35deg)", "rotate(55deg)", "rotate(45deg)"], 400);
    lever.remove();
  }

  /**
   * It goes from a hand to the enemy, who flees, and then to the discard pile.
   * @param {string} kind
   * @param {Element} hand
   * @param {() => Promise<unknown>} flee
   */
  async playToken(kind, hand, flee) {
    const name = `token-${kind}`;
    const token = this.#bring(`played ${kind}`);
    await fly(this.#clock, name, hand.getBoundingClientRect(), token, 300);
    token.append(art(name));
    await Promise.all([
      this.#clock.animate(token, ["scale(.5)", "scale(1.3)", "none"], 300),
      flee(),
    ]);
    const from = token.getBoundingClientRect();
    token.remove();
    fly(this.#clock, name, from, part("used-tokens"), 400);
  }

  /** @param {string} kind @param {Element} from @param {Element} to */
  passToken(kind, from, to) {
    return fly(this.#clock, `token-${kind}`, from.getBoundingClientRect(), to, 900, 0.3);
  }

  /** @param {string} kind @param {...Element} content */
  #bring(kind, ...content) {
    const prop = html("div", { class: `house-prop ${kind}` }, ...content);
    this.#place.append(prop);
    return prop;
  }
}
