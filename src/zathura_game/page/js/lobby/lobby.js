// The lobby: taking seats, and choosing the game.

import { lobbies } from "../client.js";
import { Bench, editMember } from "../crew/bench.js";
import { looksOf, spelled } from "../crew/looks.js";
import { freeColors, keepMember, me, memberOf, playerOf } from "../crew/members.js";
import { memberNamed } from "../crew/names.js";
/** @import { Options, SeatingMessage, SeatView, ShipColor } from "../protocol.js" */
/** @import { Member } from "../crew/members.js" */
import { button, onPress } from "../shared/buttons.js";
import { askInDialog, onSubmit } from "../shared/dialogs.js";
import { art, html, part, partOf } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { attempt } from "../shared/notice.js";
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

  /**
   * @param {string} id
   * @param {Options} options
   */
  constructor(id, options) {
    this.#id = id;
    this.#options = options;
    this.#rules = new RulesForm(id, options);
    this.#name.value = me()?.name ?? settings.name;
    const join = async (/** @type {Member} */ member) => {
      await this.#join(member);
      changeSettings({ me: member.id });
    };
    part("faces").append(new Bench(options, join).element);
    onSubmit(part("join"), () => join(this.#memberNamed(this.#name.value)));
    onPress({
      "add-bot": () => lobbies.command(id, "add-bot"),
      "add-rival": () => lobbies.command(id, "add-bot", { bot: "rival" }),
      "add-person": () => this.#addPerson(),
      "move-seat": () => this.#seating && handSeatOver(id, this.#seating, this.#seating.yours[0]),
      readmit: () => lobbies.command(id, "readmit"),
      start: async () => {
        await this.#rules.settled();
        await lobbies.command(id, "start");
      },
    });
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
    part("join").hidden = part("faces").hidden = yours.length > 0 || !free;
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
    if (!before) (hosting ? part("start") : this.#name).focus({ preventScroll: true });
  }

  /** The game has started, so it is too late for whatever was being typed. */
  close() {
    const forms = this.#seating ? document.querySelectorAll("dialog form") : [];
    for (const form of forms) form.closest("dialog")?.close();
    this.#seating = undefined;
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
    const remove = () => lobbies.command(this.#id, "remove", { seat, version });
    const restyle = () => this.#restyle(player, seat, seat === yours[0]);
    return [
      ...(mine ? [button(tr("Change"), restyle)] : makeHostButton(this.#id, seating, seat)),
      button(mine ? tr("Leave") : tr("Remove"), remove),
    ];
  }

  /** @param {Member} member who is kept once the table has taken them */
  async #join(member) {
    const { name, color, face } = playerOf(member, this.#options);
    await lobbies.command(this.#id, "join", { name, color, face });
    keepMember(member);
  }

  /** Under just that spelling, and with the looks of the next seat if they have none. @param {string} name */
  #memberNamed(name) {
    const taken = this.#seating?.players ?? [];
    const known = memberNamed(name, freeColors(taken)[0]);
    const isSeated = taken.some(
      (player) => memberOf(player)?.id === known.id && player.name !== name,
    );
    const member = isSeated ? memberNamed("", known.color) : known;
    return { ...member, name, looks: member.looks || spelled(looksOf({}, taken.length)) };
  }

  /** @param {SeatView} player @param {number} place @param {boolean} isMe */
  async #restyle(player, place, isMe) {
    const isReadyMade = player.name === this.#options.play_now.players[0].name;
    const before = memberOf(player) ?? memberNamed(isReadyMade ? "" : player.name, player.color);
    const member = await editMember({ ...before, color: player.color }, this.#options, place);
    const players = this.#seating?.players ?? [];
    const seat = players.findIndex((each) => each.name === player.name);
    if (!member || member.isAway || seat === -1) return;
    const isTaken = players.some((each, n) => n !== seat && each.color === member.color);
    const { name, color, face } = playerOf(
      { ...member, color: isTaken ? player.color : member.color },
      this.#options,
    );
    await lobbies.command(this.#id, "restyle", { seat, name, color, face });
    if (isMe) changeSettings({ me: member.id });
  }

  #addPerson() {
    const name = html("input", { autocomplete: "off", required: true, dir: "auto" });
    const join = () => this.#join(this.#memberNamed(name.value));
    const { element } = new Bench(this.#options, (member) =>
      this.#join(member).then(() => dialog.close()),
    );
    const fields = [labelled(tr("Name"), name)];
    const dialog = askInDialog(tr("Who shares this device?"), tr("Add"), fields, join, element);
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
