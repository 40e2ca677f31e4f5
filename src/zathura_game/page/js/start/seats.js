// The part of set-up that says who is playing.

import { Bench, editMember } from "../crew/bench.js";
import { faceArt, looksOf, spelled } from "../crew/looks.js";
import { freeColors, keepMember, memberOf, playerOf } from "../crew/members.js";
import { memberNamed } from "../crew/names.js";
/** @import { Member } from "../crew/members.js" */
/** @import { Options, Player, ShipColor } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { art, html, named, shipArt } from "../shared/dom.js";
import { fieldset } from "../shared/fields.js";
import { settle } from "../shared/presses.js";
import { tr } from "../shared/words.js";

export class Seats {
  #options;
  #starter;
  #bench;
  #cards = html("div", { class: "seats" });
  #news = html("p", { role: "status" });
  #adders;

  /**
   * @param {Options} options
   * @param {Player[]} typed a name may be empty, and then the player gets a ready-made one
   * @param {number} first
   */
  constructor(options, typed, first) {
    this.#options = options;
    this.typed = typed;
    this.#starter = typed[first] ?? typed[0];
    const isSeated = (/** @type {Member} */ member) => Boolean(this.#seatOf(member));
    this.#bench = new Bench(options, (member) => this.#toggle(member), isSeated);
    const labels = {
      "": tr("Add a player"),
      friendly: tr("Add a bot"),
      rival: tr("Add a clever bot"),
    };
    this.#adders = Object.entries(labels).map(([bot, label]) =>
      button([art(bot ? "robot" : "sign-players", bot ? "" : "sign"), label], () =>
        this.#add(bot || null),
      ),
    );
    const more = html("div", { class: "menu adders" }, ...this.#adders);
    this.element = fieldset(
      tr("Who is playing?"),
      this.#cards,
      this.#bench.element,
      more,
      this.#news,
    );
    this.#draw();
  }

  /** A typed name is a crew member's, or becomes one with `keepMembers`. @returns {Player[]} */
  players() {
    const taken = new Set(this.typed.map((player) => memberOf(player)?.id));
    return this.typed.map((player, seat) => {
      const name = this.#nameOf(player);
      if (player.bot || memberOf(player) || !player.name.trim()) return { ...player, name };
      const known = memberNamed(name, player.color);
      const { id, looks } = taken.has(known.id) ? memberNamed("", player.color) : known;
      taken.add(id);
      return { ...player, name, face: `${id}.${looks || spelled(looksOf({}, seat))}` };
    });
  }

  /** Once the game has taken them. @param {Player[]} players */
  keepMembers(players) {
    for (const [seat, { name, color, face }] of players.entries()) {
      const [id, looks] = face?.split(".") ?? [];
      if (id && !memberOf({ face })) keepMember({ id, name, color, looks });
      this.typed[seat].face = face;
    }
  }

  first() {
    return this.typed.indexOf(this.#starter);
  }

  /** @param {string | number} seat whose name was refused */
  pointAt(seat) {
    const card = this.#cards.children[Number(seat)];
    const control = card?.querySelector("input:not([type])") ?? card?.querySelector("button");
    if (control instanceof HTMLElement) control.focus();
  }

  /** @param {Player} player */
  #nameOf(player) {
    const { bot_names, colors } = this.#options;
    const given = (/** @type {Player} */ each) => (memberOf(each) ?? each).name.trim();
    const taken = this.typed.map((each) => given(each).toLowerCase());
    const free = bot_names.filter((name) => !taken.includes(name.toLowerCase()));
    const nameless = this.typed.filter(({ bot, name }) => bot && !name.trim());
    return given(player) || (free[nameless.indexOf(player)] ?? colors[player.color]);
  }

  /** @param {Member} member */
  #seatOf(member) {
    return this.typed.find((player) => memberOf(player)?.id === member.id);
  }

  /** A face takes a seat that nobody has claimed, or else a new one. @param {Member} member */
  #toggle(member) {
    const seated = this.#seatOf(member);
    if (seated) return this.#remove(seated);
    const free = this.typed.find((each) => !each.bot && !each.name.trim() && !memberOf(each));
    if (!free && this.typed.length >= this.#options.max_players) {
      this.#news.textContent = tr("Every seat is taken.");
      return;
    }
    this.#seat(free ?? this.#add(null), member);
  }

  /** They fly their own color, unless another of the crew does. @param {Player} player @param {Member} member */
  #seat(player, member) {
    const owner = this.typed.find((each) => each !== player && each.color === member.color);
    const color = owner && memberOf(owner) ? player.color : member.color;
    if (owner && !memberOf(owner)) owner.color = player.color;
    Object.assign(player, { name: "", color, face: playerOf(member, this.#options).face });
    this.#draw();
    this.element.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** @param {string | null} bot */
  #add(bot) {
    const player = { name: "", color: freeColors(this.typed)[0], bot };
    this.typed.push(player);
    this.#draw();
    if (this.typed.length >= this.#options.max_players)
      this.#cards.querySelector("button")?.focus();
    return player;
  }

  /** With too few to spare one, the seat stays, for someone else. @param {Player} player */
  #remove(player) {
    if (this.typed.length <= this.#options.min_players) {
      Object.assign(player, { name: "", bot: null, face: undefined });
    } else this.typed.splice(this.typed.indexOf(player), 1);
    this.#news.replaceChildren();
    if (this.first() < 0) {
      [this.#starter] = this.typed;
      this.#news.textContent = tr("{name} starts now.", { name: this.#nameOf(this.#starter) });
    }
    this.#draw();
    // The next player's button has moved under the finger.
    this.#cards.querySelectorAll(".remove").forEach(settle);
  }

  #draw() {
    this.#cards.replaceChildren(...this.typed.map((player, seat) => this.#card(player, seat)));
    for (const each of this.#adders) each.disabled = this.typed.length >= this.#options.max_players;
    this.#bench.draw();
  }

  /** @param {Player} player @param {number} seat */
  #card(player, seat) {
    const [member, name] = [memberOf(player), this.#nameOf(player)];
    const edit = async () => {
      const start = member ?? memberNamed(player.name.trim(), player.color);
      const built = await editMember({ ...start, color: player.color }, this.#options, seat);
      if (built?.isAway) this.#remove(player);
      else if (built) this.#seat(player, built);
      this.#cards.children[seat]?.querySelector("button")?.focus();
    };
    const pictures = [player.bot ? art("robot") : faceArt(player, seat), shipArt(player)];
    const portrait = player.bot
      ? html("span", { class: "portrait" }, ...pictures)
      : button(pictures, edit, {
          class: "portrait",
          "aria-label": tr("Face and ship"),
        });

    const field = html("input", {
      value: player.name,
      placeholder: name,
      dir: "auto",
      autocomplete: "off",
      "aria-label": tr("Name"),
    });
    field.addEventListener("input", () => (player.name = field.value));
    const kind = player.bot
      ? [html("small", {}, player.bot === "rival" ? tr("clever bot") : tr("bot"))]
      : [];

    const first = html("input", {
      type: "radio",
      name: "first",
      checked: player === this.#starter,
      "aria-label": tr("Goes first"),
    });
    first.addEventListener("input", () => (this.#starter = player));
    const remove = () => {
      this.#remove(player);
      this.#adders[0].focus();
    };
    const isBlank = !member && !player.bot && this.typed.length <= this.#options.min_players;
    return html(
      "div",
      {
        class: `seat paint-${player.color}`,
        role: "group",
        "aria-label": tr("Player {number}", { number: seat + 1 }),
      },
      portrait,
      member || player.bot ? html("b", {}, named(name), ...kind) : field,
      html(
        "label",
        { class: "pick", title: tr("Goes first") },
        first,
        html("span", { "aria-hidden": "true" }, "1"),
      ),
      button(art("sign-remove", "sign"), remove, {
        class: "remove",
        disabled: isBlank,
        "aria-label": tr("Remove"),
      }),
    );
  }
}
