// Working the console. The host draws all the luck, and this acts it out.

/** @import { Box, Control, Pressed } from "../protocol.js" */
/** @import { Saying } from "./card.js" */
/** @import { Edition } from "../protocol.js" */
/** @import { Deck } from "./deck.js" */
import { ask } from "../client.js";
import { Clock } from "../game/clock.js";
import { html, part, partOf } from "../shared/dom.js";
import { attempt, notice } from "../shared/notice.js";
import { language, tr } from "../shared/words.js";
import { handle, vibrate } from "../toy/gestures.js";
import { Props } from "../toy/props.js";
import { Slot } from "../toy/slot.js";
import { Spinner } from "../toy/spinner.js";
import { drawFace, sayAll, speechOf } from "./card.js";
import { keepDeck } from "./deck.js";

// A second tap that comes sooner is the first one bouncing.
const SHORTEST_PRESS_MS = 600;
const PLANET_SHUT = 180;

export class Controls {
  #box;
  #edition;
  #deck;
  #signal;
  #clock;
  #spinner;
  #slot;
  #props;
  #key = partOf(HTMLButtonElement, "key");
  #go = partOf(HTMLButtonElement, "go");
  #planet = /** @type {SVGElement} */ (part("planet").firstElementChild);

  /**
   * @param {Box} box
   * @param {string | Edition} edition that the deck refers to, as it is now
   * @param {Deck} deck
   * @param {AbortSignal} signal ends them, when the screen is left or the deck is another
   */
  constructor(box, edition, deck, signal) {
    this.#box = box;
    this.#edition = edition;
    this.#deck = deck;
    this.#signal = signal;
    this.#clock = new Clock(signal);
    this.#spinner = new Spinner(box.edition.spinner, this.#clock);
    this.#slot = new Slot(box.edition, [], this.#clock);
    this.#props = new Props(part("die"), this.#clock);

    this.#wire("spin", "turn", "svg + svg", () => this.#spin());
    this.#wire("key", "turn", "svg", () => this.#turnKey());
    this.#wire("go", "turn", "svg", () => this.#takeCard());
    this.#wire("roll", "throw", "#die", () => this.#roll());
    this.#wire("orb", "turn", "svg", () => this.#spinPlanet());
    part("card").addEventListener("click", () => this.readCard());

    this.#props.showDie(true);
    this.#planet.style.transform = `rotate(${PLANET_SHUT}deg)`;
    this.#showDeck();
    part("result").textContent = tr("Spin, or turn the key and press GO.");
  }

  readCard() {
    const face = this.#latest();
    if (face) sayAll(speechOf(face));
  }

  /**
   * Each control does one thing at a time, and holds up no other.
   * @param {string} id
   * @param {"turn" | "throw"} grip
   * @param {string} piece selects what a finger moves
   * @param {() => Promise<unknown>} act
   */
  #wire(id, grip, piece, act) {
    const control = partOf(HTMLButtonElement, id);
    handle(control, grip, () => /** @type {SVGElement | null} */ (control.querySelector(piece)));
    control.addEventListener("click", async () => {
      control.setAttribute("aria-disabled", "true");
      notice("");
      this.#clock.relax();
      vibrate(10);
      await Promise.all([attempt(act), this.#clock.wait(SHORTEST_PRESS_MS)]);
      control.removeAttribute("aria-disabled");
    });
  }

  /** Like the clock's waits, it never ends once these controls have. @param {Control} control */
  async #ask(control) {
    const answer = await ask("press", { edition: this.#edition, used: this.#deck.used, control });
    return this.#signal.aborted ? /** @type {Promise<Pressed>} */ (new Promise(() => {})) : answer;
  }

  async #spin() {
    const { number = 0, text } = await this.#ask("spin");
    this.#beginWith("spinner");
    await this.#spinner.spin(number);
    this.#announce(text);
  }

  async #turnKey() {
    this.#go.disabled = false;
    this.#go.focus({ preventScroll: true });
    await this.#slot.windKey();
  }

  /** The deck changes only once the host has answered, so a failure loses no card. */
  async #takeCard() {
    const [{ used, text, reloaded }] = await Promise.all([this.#ask("card"), this.#slot.pressGo()]);
    this.#deck = { ...this.#deck, used };
    keepDeck(this.#deck);
    if (document.activeElement === this.#go) this.#key.focus({ preventScroll: true });
    this.#go.disabled = true;
    if (reloaded) {
      part("result").textContent = text;
      await this.#slot.load(part("chute").getBoundingClientRect(), this.#total());
    }
    this.#showDeck();
    await this.#slot.snapOut();
    part("card").scrollIntoView({ block: "nearest" });
    const face = this.#latest();
    this.#announce(text, [...(reloaded ? [{ text }] : []), ...(face ? speechOf(face) : [])]);
  }

  async #roll() {
    const { good = false, text } = await this.#ask("roll");
    this.#beginWith("die");
    await this.#props.rollDie(good);
    this.#clock.sound(good ? "good" : "bad");
    this.#announce(text);
  }

  async #spinPlanet() {
    const { good, text } = await this.#ask("orb");
    this.#beginWith("orb");
    const [from, angle] = [this.#planet.style.transform, good ? 0 : PLANET_SHUT];
    this.#planet.style.transform = `rotate(${angle}deg)`;
    const turns = [from, `rotate(${angle + 1080}deg)`];
    await this.#clock.animate(this.#planet, turns, 1700, "cubic-bezier(.2, .6, .2, 1)");
    this.#clock.sound(good ? "won" : "bad");
    this.#announce(text);
  }

  /** @param {"spinner" | "die" | "orb"} sound */
  #beginWith(sound) {
    part("result").textContent = "";
    this.#clock.sound(sound);
  }

  /** @param {string} shown @param {Saying[]} spoken */
  #announce(shown, spoken = [{ text: shown }]) {
    part("result").textContent = shown;
    // New elements, so that the same result twice is announced twice.
    const lines = spoken.map(({ text, lang = language }) => html("p", { lang }, text));
    part("announced").replaceChildren(html("div", {}, ...lines));
    sayAll(spoken);
  }

  #total() {
    return this.#box.faces.reduce((sum, { card }) => sum + card.count, 0);
  }

  #latest() {
    return this.#box.faces.find(({ card }) => card.id === this.#deck.used.at(-1));
  }

  #showDeck() {
    const face = this.#latest();
    this.#slot.showCount(this.#total() - this.#deck.used.length);
    this.#slot.show(undefined);
    if (!face) return;
    part("card").classList.remove("empty");
    part("card").append(...drawFace(face));
  }
}
