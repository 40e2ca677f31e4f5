// The crew, as faces to tap.

/** @import { Options, ShipColor } from "../protocol.js" */
/** @import { Member } from "./members.js" */
import { button } from "../shared/buttons.js";
import { showDialog } from "../shared/dialogs.js";
import { art, fill, html, named, styled } from "../shared/dom.js";
import { attempting } from "../shared/notice.js";
import { loaded } from "../shared/problem.js";
import { changeSettings } from "../shared/settings.js";
import { tr } from "../shared/words.js";
import { faceArt } from "./looks.js";
import { everyMember, freeColors, keepMember, me, members, playerOf } from "./members.js";
import { adoptNames, memberNamed } from "./names.js";

/** @param {Member} member @param {Options} options @param {number} [seat] */
export async function editMember(member, options, seat) {
  return (await loaded(import("./builder.js"))).buildMember(member, options, seat);
}

export class Bench {
  element = html("div", { class: "crew-bench" });
  #options;
  #onPick;
  #isSeated;
  /** Kept, so that the focus stays on one that is tapped. @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #new;
  #away = html("details");

  /**
   * @param {Options} options
   * @param {(member: Member) => unknown} onPick
   * @param {(member: Member) => boolean} [isSeated] if given, each face is a switch
   */
  constructor(options, onPick, isSeated) {
    this.#options = options;
    this.#onPick = onPick;
    this.#isSeated = isSeated;
    const build = async () => {
      const blank = memberNamed("", freeColors(members())[0] ?? "red");
      const member = await editMember(blank, options, members().length);
      this.draw();
      if (member) await onPick(member);
    };
    this.#new = button([art("sign-more", "sign"), tr("New face")], build, {
      class: "sea",
    });
    this.draw();
    adoptNames(options).then(() => this.draw(), console.warn);
  }

  draw() {
    const focused = document.activeElement;
    const faces = members().map((member) => this.#face(member));
    const away = everyMember().filter(({ isAway }) => isAway);
    const back = away.map((member) => this.#face(member));
    this.#away.replaceChildren(html("summary", {}, tr("Faces that were put away")), ...back);
    fill(this.element, ...faces, this.#new, away.length > 0 && this.#away);
    if (focused instanceof HTMLElement && this.element.contains(focused)) focused.focus();
  }

  /** @param {Member} member */
  #face(member) {
    const player = playerOf(member, this.#options);
    const face = this.#buttons.get(member.id) ?? html("button", { type: "button" });
    this.#buttons.set(member.id, face);
    face.onclick = attempting(async () => {
      await this.#onPick(member.isAway ? keepMember({ ...member, isAway: false }) : member);
      this.draw();
    });
    face.replaceChildren(faceArt(player), named(player.name));
    if (this.#isSeated) face.setAttribute("aria-pressed", String(this.#isSeated(member)));
    return face;
  }
}

/** Who Play now is for. @param {Options} options */
export async function chooseMe(options) {
  await styled("crew/crew");
  const choose = (/** @type {Member | undefined} */ member) =>
    member && changeSettings({ me: member.isAway ? "" : member.id });
  if (!everyMember().length) return choose(await editMember(memberNamed("", "red"), options));
  const pick = (/** @type {Member} */ member) => {
    choose(member);
    dialog.close();
  };
  const mine = me();
  const change = async () => {
    const changed = mine && (await editMember(mine, options));
    if (changed) pick(changed);
  };
  const bench = new Bench(options, pick, ({ id }) => id === mine?.id);
  const edit = mine ? [button(tr("Change my face"), change)] : [];
  const dialog = showDialog(tr("Who are you?"), bench.element, ...edit);
}
