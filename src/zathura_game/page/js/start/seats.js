// The part of set-up that says who is playing.

/** @import { Options, Player, ShipColor } from "../protocol.js" */
import { button, html, shipArt } from "../shared/dom.js";
import { fieldset, labelled, select } from "../shared/fields.js";
import { settle } from "../shared/presses.js";
import { tr } from "../shared/words.js";

/** @param {Options} options */
export function colorsOf({ colors }) {
  return /** @type {ShipColor[]} */ (Object.keys(colors));
}

export class Seats {
  #options;
  #starter;
  #rows = html("div");
  #first = html("select");
  #news = html("p", { role: "status" });
  #add = button(tr("Add a player"), () => this.#addPlayer());

  /**
   * @param {Options} options
   * @param {Player[]} typed a name may be empty, and then the player gets a ready-made one
   * @param {number} first
   */
  constructor(options, typed, first) {
    this.#options = options;
    this.typed = typed;
    this.#starter = typed[first] ?? typed[0];
    this.#first.addEventListener("change", () => {
      this.#starter = typed[this.#first.selectedIndex];
      this.#news.replaceChildren();
    });
    const starts = labelled(tr("Who starts"), this.#first);
    const below = html("div", { class: "row spread" }, this.#add, starts);
    this.element = fieldset(tr("Who is playing?"), this.#rows, below, this.#news);
    this.#draw();
  }

  /** @returns {Player[]} */
  players() {
    return this.typed.map((player) => ({ ...player, name: this.#nameOf(player) }));
  }

  first() {
    return this.typed.indexOf(this.#starter);
  }

  /** @param {string | number} seat whose name was refused */
  pointAt(seat) {
    this.#rows.querySelectorAll("input")[Number(seat)]?.focus();
  }

  /** @param {Player} player */
  #nameOf(player) {
    const { bot_names, colors } = this.#options;
    const taken = this.typed.map(({ name }) => name.trim().toLowerCase());
    const free = bot_names.filter((name) => !taken.includes(name.toLowerCase()));
    const nameless = this.typed.filter(({ bot, name }) => bot && !name.trim());
    return player.name.trim() || (free[nameless.indexOf(player)] ?? colors[player.color]);
  }

  #addPlayer() {
    const taken = this.typed.map((player) => player.color);
    const [color] = colorsOf(this.#options).filter((each) => !taken.includes(each));
    this.typed.push({ name: "", color, bot: null });
    this.#draw(`name-${this.typed.length - 1}`);
  }

  /** @param {Player} player */
  #remove(player) {
    this.typed.splice(this.typed.indexOf(player), 1);
    if (player === this.#starter) {
      [this.#starter] = this.typed;
      this.#news.textContent = tr("{name} starts now.", { name: this.#nameOf(this.#starter) });
    }
    this.#draw();
    this.#add.focus();
    // The next player's button has moved under the finger.
    this.#rows.querySelectorAll("button").forEach(settle);
  }

  /** @param {string} [focusId] */
  #draw(focusId) {
    this.#rows.replaceChildren(...this.typed.map((player, seat) => this.#row(player, seat)));
    this.#add.disabled = this.typed.length >= this.#options.max_players;
    this.#listStarters();
    if (focusId) document.getElementById(focusId)?.focus();
  }

  #listStarters() {
    this.#first.replaceChildren(...this.players().map(({ name }) => html("option", {}, name)));
    this.#first.selectedIndex = this.first();
  }

  /**
   * @param {Player} player
   * @param {number} seat
   */
  #row(player, seat) {
    const { colors, bots, min_players } = this.#options;
    const placeholder = this.#nameOf(player);
    const name = html("input", {
      id: `name-${seat}`,
      value: player.name,
      placeholder,
      dir: "auto",
    });
    name.autocomplete = "off";
    name.addEventListener("input", () => {
      player.name = name.value;
      this.#listStarters();
    });

    const color = select(Object.entries(colors), player.color);
    color.id = `color-${seat}`;
    color.addEventListener("change", () => {
      const owner = this.typed.find((each) => each.color === color.value);
      if (owner) owner.color = player.color;
      player.color = /** @type {ShipColor} */ (color.value);
      this.#draw(color.id);
    });

    const kinds = [{ key: "", title: tr("Human") }, ...bots];
    const kind = select(
      kinds.map(({ key, title }) => [key, title]),
      player.bot ?? "",
    );
    kind.id = `kind-${seat}`;
    kind.addEventListener("change", () => {
      player.bot = kind.value || null;
      this.#draw(kind.id);
    });

    const disabled = this.typed.length <= min_players;
    return html(
      "div",
      { class: "seat", role: "group", "aria-label": tr("Player {number}", { number: seat + 1 }) },
      shipArt(player),
      labelled(tr("Name"), name),
      labelled(tr("Ship"), color),
      labelled(tr("Played by"), kind),
      button(tr("Remove"), () => this.#remove(player), { disabled }),
    );
  }
}
