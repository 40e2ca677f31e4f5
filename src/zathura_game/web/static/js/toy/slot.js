// The key, the GO button, and the slot that the card snaps out of.

/** @import { Clock } from "../game/clock.js" */
/** @import { Edition, Line, Player } from "../shared/types.js" */
import { art, html, part, shipArt } from "../shared/dom.js";

/** A picture for each kind of card, for those who cannot read it yet. */
const PICTURES = /** @type {Record<string, string>} */ ({
  navigate: "die-hit",
  zorgons: "zorgon",
  robot: "robot",
  robot_guard: "robot",
  damage: "blast",
  next_token: "token-back",
  tsouris: "tsouris",
  earth: "earth",
});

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

  /** @param {Line | undefined} drawn */
  show(drawn) {
    this.#card.classList.toggle("empty", !drawn);
    this.#card.replaceChildren(...(drawn ? this.face(drawn) : []));
  }

  /** @param {Line} drawn */
  face(drawn) {
    const card = this.#edition.cards.find(({ id }) => id === drawn.card);
    const picture = PICTURES[card?.to ?? card?.effect ?? ""];
    const player = this.#players[drawn.seat];
    return [
      picture ? art(picture) : shipArt(player),
      html("p", {}, html("small", {}, `${player.name}'s card`), html("span", {}, drawn.card_text)),
    ];
  }

  /** @param {number} count */
  showCount(count) {
    part("cards-left").textContent = `${count} ${count === 1 ? "card" : "cards"}`;
  }

  async windKey() {
    const turns = [1, 0.1, -1, 0.1, 1].map((x) => ({ transform: `scaleX(${x})` }));
    await this.#clock.animate(part("key").children[0], turns, 350, "linear");
  }

  async pressGo() {
    await this.#clock.animate(
      part("go"),
      [{}, { transform: "translateY(5px) scale(.95)" }, {}],
      150,
    );
  }

  /** @param {Line} drawn */
  async eject(drawn) {
    this.show(drawn);
    const snap = [-105, 5, 0].map((y) => ({ transform: `translateY(${y}%)` }));
    await this.#clock.animate(this.#card, snap, 280);
  }
}
