// The part of set-up that says who is playing.

/** @import { Options, Player } from "../shared/types.js" */
import { button, html, shipArt } from "../shared/dom.js";
import { capitalized, fieldset, labelled, select } from "../shared/fields.js";

const MIN_PLAYERS = 2;
const MAX_PLAYERS = 4;

export class Seats {
  #options;
  #rows = html("div");
  #first = html("select");
  #add = button("Add a player", () => this.#addPlayer());

  /**
   * @param {Options} options
   * @param {Player[]} typed a name may be empty, and then the player gets a ready-made one
   * @param {number} first
   */
  constructor(options, typed, first) {
    this.#options = options;
    this.typed = typed;
    const below = html(
      "div",
      { class: "row spread" },
      this.#add,
      labelled("Who starts", this.#first),
    );
    this.element = fieldset("Who is playing?", this.#rows, below);
    this.#draw();
    this.#first.selectedIndex = first;
  }

  /** @returns {Player[]} */
  players() {
    return this.typed.map((player) => ({ ...player, name: this.#nameOf(player) }));
  }

  first() {
    return this.#first.selectedIndex;
  }

  /** @param {Player} player */
  #nameOf(player) {
    const bots = this.typed.filter((each) => each.bot);
    const readyMade = this.#options.bot_names[bots.indexOf(player)] ?? capitalized(player.color);
    return player.name.trim() || readyMade;
  }

  #addPlayer() {
    const taken = this.typed.map((player) => player.color);
    const [color] = this.#options.colors.filter((each) => !taken.includes(each));
    this.typed.push({ name: "", color, bot: this.#options.default_bot });
    this.#draw(`name-${this.typed.length - 1}`);
  }

  /** @param {string} [focusId] */
  #draw(focusId) {
    this.#rows.replaceChildren(...this.typed.map((player, seat) => this.#row(player, seat)));
    this.#add.disabled = this.typed.length >= MAX_PLAYERS;
    this.#listStarters();
    if (focusId) document.getElementById(focusId)?.focus();
  }

  #listStarters() {
    const chosen = this.#first.selectedIndex;
    this.#first.replaceChildren(...this.players().map(({ name }) => html("option", {}, name)));
    this.#first.selectedIndex = chosen >= 0 && chosen < this.typed.length ? chosen : 0;
  }

  /**
   * @param {Player} player
   * @param {number} seat
   */
  #row(player, seat) {
    const placeholder = this.#nameOf(player);
    const name = html("input", { id: `name-${seat}`, value: player.name, placeholder });
    name.autocomplete = "off";
    name.addEventListener("input", () => {
      player.name = name.value;
      this.#listStarters();
    });

    const colors = this.#options.colors;
    const color = select(
      colors.map((each) => [each, capitalized(each)]),
      player.color,
    );
    color.id = `color-${seat}`;
    color.addEventListener("change", () => {
      const owner = this.typed.find((each) => each.color === color.value);
      if (owner) owner.color = player.color;
      player.color = color.value;
      this.#draw(color.id);
    });

    const kind = select(
      [
        ["", "Human"],
        [this.#options.default_bot, "Bot"],
        ["rival", "Clever bot"],
      ],
      player.bot ?? "",
    );
    kind.id = `kind-${seat}`;
    kind.addEventListener("change", () => {
      player.bot = kind.value || null;
      this.#draw(kind.id);
    });

    const remove = () => {
      this.typed.splice(seat, 1);
      this.#draw("name-0");
    };
    return html(
      "div",
      { class: "seat", role: "group", "aria-label": `Player ${seat + 1}` },
      shipArt(player),
      labelled("Name", name),
      labelled("Ship", color),
      labelled("Played by", kind),
      button("Remove", remove, { disabled: this.typed.length <= MIN_PLAYERS }),
    );
  }
}
