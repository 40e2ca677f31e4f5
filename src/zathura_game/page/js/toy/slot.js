// The key, the GO button, and the slot that the card snaps out of.

/** @import { Clock } from "../game/clock.js" */
/** @import { LineOf } from "../game/stage.js" */
/** @import { Edition, Player } from "../protocol.js" */
import { fetchKit } from "../cards/kit.js";
import { cardPicture } from "../cards/pictures.js";
import { html, part, redraw } from "../shared/dom.js";
import { tr, trn } from "../shared/words.js";
import { fly } from "./flying.js";

/** @typedef {LineOf<"card_drawn">} Drawn */

const LONG_TEXT = 100;

export class Slot {
  #edition;
  #players;
  #clock;
  #card = part("card");

  /**
   * @param {Edition} edition
   * @param {Player[]} players
   * @param {Clock} clock
   */
  constructor(edition, players, clock) {
    this.#edition = edition;
    this.#players = players;
    this.#clock = clock;
  }

  /** @param {Drawn | undefined} drawn */
  show(drawn) {
    this.#card.className = drawn ? "card" : "card empty";
    this.#card.classList.toggle("long", (drawn?.card_text.length ?? 0) > LONG_TEXT);
    this.#card.replaceChildren(...(drawn ? this.face(drawn) : []));
  }

  /** It stays out to be read, but must not look like the next player's. @param {boolean} done */
  showAsDone(done) {
    this.#card.classList.toggle("done", done);
  }

  /** @param {Drawn} drawn */
  face(drawn) {
    const card = this.#edition.cards.find(({ id }) => id === drawn.card);
    const player = this.#players[drawn.seat];
    const picture = cardPicture(drawn.picture, card ? [card] : []);
    picture.classList.add(`paint-${player.color}`);
    const whose = tr("{name}'s card", { name: player.name });
    return [
      picture,
      html(
        "p",
        {},
        html("small", {}, whose),
        html("span", { dir: "auto", lang: drawn.card_language ?? false }, drawn.card_text),
      ),
    ];
  }

  /** @param {number} count */
  showCount(count) {
    redraw(part("cards-left"), count, () => [trn("{count} card", "{count} cards", count)]);
  }

  /** Cards fly into the console, and it counts them. @param {DOMRect} from @param {number} total */
  async load(from, total) {
    this.show(undefined);
    this.showCount(0);
    this.#clock.sound("shuffle");
    await Promise.all(
      [1, 2, 3, 4, 5, 6].map(async (n) => {
        await fly(this.#clock, "card-back", from, part("cards-left"), 400 + n * 110, n / 12);
        this.showCount(Math.round((total * n) / 6));
      }),
    );
  }

  async windKey() {
    fetchKit(this.#edition.cards.map((card) => card.picture ?? card.id));
    this.#clock.sound("wind");
    const turns = [1, 0.1, -1, 0.1, 1].map((x) => `scaleX(${x})`);
    await this.#clock.animate(part("key").children[0], turns, 350, "linear");
  }

  async pressGo() {
    this.#clock.sound("press");
    await this.#clock.animate(part("go"), [{}, "translateY(5px) scale(.95)", {}], 150);
  }

  async snapOut() {
    this.#clock.sound("card");
    const snap = [-105, 5, 0].map((y) => `translateY(${y}%)`);
    await this.#clock.animate(this.#card, snap, 280);
  }
}
