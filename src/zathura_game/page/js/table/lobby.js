// The lobby: taking seats, and choosing the game.

/** @import { Options, Seat, Seating } from "../shared/types.js" */
import { showDialog } from "../shared/dialogs.js";
import { art, button, html, part, partOf } from "../shared/dom.js";
import { capitalized, labelled, select } from "../shared/fields.js";
import { showInvitation } from "../shared/invitation.js";
import { recall, remember } from "../shared/memory.js";
import { attempt, notice } from "../shared/notice.js";
import { RulesForm } from "./rules-form.js";
import { ask, seatRow, tableId } from "./seats.js";

const MAX_PLAYERS = 4;

export class Lobby {
  #options;
  #rules;
  #name = partOf(HTMLInputElement, "join-name");
  /** @type {Seating | undefined} */
  #seating;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.#rules = new RulesForm(options);
    this.#name.value = recall("name") ?? "";
    part("join").addEventListener("submit", (event) => {
      event.preventDefault();
      attempt(async () => {
        await ask("join", { name: this.#name.value });
        remember("name", this.#name.value);
      });
    });
    part("add-bot").addEventListener("click", () => attempt(() => ask("add-bot")));
    part("add-rival").addEventListener("click", () =>
      attempt(() => ask("add-bot", { bot: "rival" })),
    );
    part("add-person").addEventListener("click", addPerson);
    part("start").addEventListener("click", () =>
      attempt(() => this.#rules.settled().then(() => ask("start"))),
    );
  }

  /** @param {Seating} seating */
  show(seating) {
    const { players, yours, hosting, code } = seating;
    const before = this.#seating;
    this.#seating = seating;
    if (!before)
      showInvitation(part("invite"), "Invite link", `games/${tableId}`, code).catch(notice);

    part("lobby").hidden = false;
    const room = players.length < MAX_PLAYERS;
    part("join").hidden = yours.length > 0 || !room;
    part("add-bot").hidden = part("add-rival").hidden = !hosting || !room;
    part("add-person").hidden = !yours.length || !room;
    part("start").hidden = !hosting;
    part("seat-list").replaceChildren(
      ...players.map((player, seat) =>
        seatRow(player, yours.includes(seat), this.#controls(seating, seat)),
      ),
      ...Array.from({ length: MAX_PLAYERS - players.length }, () =>
        html("li", { class: "free" }, art("token-back"), "Free seat"),
      ),
    );
    part("lobby-status").textContent = status(seating, Boolean(before?.yours.length));
    this.#rules.show(seating);
    if (hosting && !before?.hosting) part("start").focus();
    else if (!before) this.#name.focus();
  }

  /**
   * @param {Seating} seating
   * @param {number} seat
   */
  #controls({ players, yours, hosting, version }, seat) {
    const mine = yours.includes(seat);
    if (!mine && !hosting) return [];
    const remove = () => attempt(() => ask("remove", { seat, version }));
    return [
      ...(mine ? [button("Change", () => this.#restyle(players, seat, seat === yours[0]))] : []),
      button(mine ? "Leave" : "Remove", remove),
    ];
  }

  /**
   * @param {Seat[]} players
   * @param {number} seat
   * @param {boolean} isMe
   */
  #restyle(players, seat, isMe) {
    const player = players[seat];
    const free = this.#options.colors.filter((c) =>
      players.every((p) => p === player || p.color !== c),
    );
    const name = html("input", { value: player.name, autocomplete: "off", required: true });
    const color = select(
      free.map((each) => [each, capitalized(each)]),
      player.color,
    );
    askInDialog(
      "Name and ship",
      "Save",
      [labelled("Name", name), labelled("Ship", color)],
      async () => {
        const now = this.#seating?.players.findIndex((each) => each.name === player.name);
        await ask("restyle", { seat: now, name: name.value, color: color.value });
        if (isMe) remember("name", name.value);
      },
    );
    name.select();
  }
}

function addPerson() {
  const name = html("input", { autocomplete: "off", required: true });
  askInDialog("Who shares this device?", "Add", [labelled("Name", name)], () =>
    ask("join", { name: name.value }),
  );
}

/**
 * @param {string} title
 * @param {string} verb
 * @param {HTMLElement[]} fields
 * @param {() => Promise<unknown>} submit
 */
function askInDialog(title, verb, fields, submit) {
  const form = html("form", { class: "row" }, ...fields, html("button", { class: "bright" }, verb));
  const dialog = showDialog(title, form);
  form.querySelector("input")?.focus();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(() => submit().then(() => dialog.close()));
  });
}

/**
 * @param {Seating} seating
 * @param {boolean} wasSeated
 */
function status({ players, yours, hosting }, wasSeated) {
  if (hosting)
    return players.length < 2
      ? "If nobody joins, a bot will race you."
      : "Start when everyone is here.";
  if (yours.length) return `Waiting for ${players.find(({ host }) => host)?.name} to start.`;
  if (wasSeated) return "You are no longer seated.";
  const full = players.length >= MAX_PLAYERS;
  return full
    ? "Every seat is taken, but you can watch."
    : "On a TV? Do not join, and it will show the game.";
}
