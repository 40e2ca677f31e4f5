// The lobby: taking seats, and choosing the game.

/** @import { Options, SeatingMessage, SeatView } from "../protocol.js" */
import { lobbies } from "../client.js";
import { askInDialog, onSubmit } from "../shared/dialogs.js";
import { art, button, html, part, partOf } from "../shared/dom.js";
import { labelled, select } from "../shared/fields.js";
import { attempt, attempting } from "../shared/notice.js";
import { role } from "../shared/role.js";
import { changeSettings, settings } from "../shared/settings.js";
import { tr } from "../shared/words.js";
import { RulesForm } from "./rules-form.js";
import { handSeatOver, makeHostButton, showSeats } from "./seat-list.js";

export class Lobby {
  #id;
  #options;
  #rules;
  #isTv = false;
  #name = partOf(HTMLInputElement, "join-name");
  /** @type {SeatingMessage | undefined} */
  #seating;
  /** @type {HTMLDialogElement | undefined} */
  #form;

  /**
   * @param {string} id
   * @param {Options} options
   */
  constructor(id, options) {
    this.#id = id;
    this.#options = options;
    this.#rules = new RulesForm(id, options);
    this.#name.value = settings.name;
    onSubmit(part("join"), async () => {
      await lobbies.command(id, "join", { name: this.#name.value });
      changeSettings({ name: this.#name.value });
    });
    const jobs = {
      "add-bot": () => lobbies.command(id, "add-bot"),
      "add-rival": () => lobbies.command(id, "add-bot", { bot: "rival" }),
      "add-person": () => this.#addPerson(),
      "move-seat": () => this.#seating && handSeatOver(id, this.#seating, this.#seating.yours[0]),
      readmit: () => lobbies.command(id, "readmit"),
      start: () => this.#rules.settled().then(() => lobbies.command(id, "start")),
    };
    for (const [name, job] of Object.entries(jobs)) {
      part(name).addEventListener("click", attempting(job));
    }
  }

  /** @param {SeatingMessage} seating */
  show(seating) {
    const { players, yours, hosting, code } = seating;
    const before = this.#seating;
    if (seating === before && role.tv === this.#isTv) return;
    if (code !== before?.code || role.tv !== this.#isTv) {
      attempt(() => lobbies.invite(part("invite"), this.#id, code));
    }
    [this.#seating, this.#isTv] = [seating, role.tv];
    const free = this.#options.max_players - players.length;
    part("lobby").hidden = false;
    part("join").hidden = yours.length > 0 || !free;
    part("add-bot").hidden = part("add-rival").hidden = !hosting || !free;
    part("add-person").hidden = !yours.length || !free;
    part("move-seat").hidden = !yours.length || hosting;
    part("start").hidden = !seating.may_start;
    part("readmit").hidden = !hosting || !seating.removed;
    showSeats(part("seat-list"), seating, (player, seat) => this.#controls(seating, player, seat));
    part("seat-list").append(
      ...Array.from({ length: free }, () =>
        html("li", { class: "free" }, art("token-back"), tr("Free seat")),
      ),
    );
    part("lobby-status").textContent = this.#status(seating);
    this.#rules.show(seating);
    // Not later, when a key that was meant for something else could start the game.
    if (!before) (hosting ? part("start") : this.#name).focus({ preventScroll: hosting });
  }

  /** The game has started, so it is too late for whatever was being typed. */
  close() {
    this.#form?.close();
  }

  /**
   * @param {SeatingMessage} seating
   * @param {SeatView} player
   * @param {number} seat
   */
  #controls(seating, player, seat) {
    const { yours, hosting, version } = seating;
    const mine = yours.includes(seat);
    if (!mine && !hosting) return [];
    const remove = attempting(() => lobbies.command(this.#id, "remove", { seat, version }));
    const restyle = () => this.#restyle(seating, player, seat === yours[0]);
    return [
      ...(mine ? [button(tr("Change"), restyle)] : makeHostButton(this.#id, seating, seat)),
      button(mine ? tr("Leave") : tr("Remove"), remove),
    ];
  }

  /**
   * @param {SeatingMessage} seating
   * @param {SeatView} player
   * @param {boolean} isMe
   */
  #restyle({ players }, player, isMe) {
    const free = Object.entries(this.#options.colors).filter(([color]) =>
      players.every((each) => each === player || each.color !== color),
    );
    const name = nameField(player.name);
    const color = select(free, player.color);
    const fields = [labelled(tr("Name"), name), labelled(tr("Ship"), color)];
    this.#form = askInDialog(tr("Name and ship"), tr("Save"), fields, async () => {
      const seat = this.#seating?.players.findIndex((each) => each.name === player.name);
      if (seat === -1) return; // it has been taken away meanwhile, and that has been said
      await lobbies.command(this.#id, "restyle", { seat, name: name.value, color: color.value });
      if (isMe) changeSettings({ name: name.value });
    });
    name.select();
  }

  #addPerson() {
    const name = nameField("");
    const join = () => lobbies.command(this.#id, "join", { name: name.value });
    const fields = [labelled(tr("Name"), name)];
    this.#form = askInDialog(tr("Who shares this device?"), tr("Add"), fields, join);
  }

  /** @param {SeatingMessage} seating */
  #status({ players, yours, may_start }) {
    const { min_players, max_players } = this.#options;
    if (role.tv) return tr("Join on your phones. This screen will show the game.");
    if (may_start) {
      return players.length < min_players
        ? tr("If nobody joins, a bot will race you.")
        : tr("Start when everyone is here.");
    }
    const name = players.find(({ host }) => host)?.name;
    if (yours.length && !name) return tr("Waiting for the host to start.");
    if (yours.length && name) return tr("Waiting for {name} to start.", { name });
    return players.length < max_players
      ? tr("Join to play, or just stay and watch.")
      : tr("Every seat is taken, but you can watch.");
  }
}

/** @param {string} value */
function nameField(value) {
  return html("input", { value, autocomplete: "off", required: true, dir: "auto" });
}
