// Building a crew member by tapping pictures. Nothing in it needs reading, and all of it can be skipped.

import { loadArt, use } from "../house/layers.js";
/** @import { Options, ShipColor } from "../protocol.js" */
/** @import { Looks } from "./looks.js" */
/** @import { Member } from "./members.js" */
import { button } from "../shared/buttons.js";
import { closed, onSubmit, showDialog } from "../shared/dialogs.js";
import { art, html, shipArt, styled, svg } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { marked, tr } from "../shared/words.js";
import { say } from "../sound/voice.js";
import { drawPerson, faceArt, looksOf, PARTS, spelled } from "./looks.js";
import { everyMember, keepMember } from "./members.js";
import { prizeArt } from "./pictures.js";
import { isWon, PRIZES } from "./prizes.js";

/** @typedef {Exclude<keyof Looks, "ship"> | "color"} Step */
/** @typedef {{picture: Element, label: string, isChosen: boolean, stars?: number, choose: () => unknown}} Choice */

/** @type {Record<Step, string>} */
const STEPS = {
  color: marked("Ship"),
  skin: marked("Skin"),
  hair: marked("Hair"),
  tint: marked("Hair color"),
  glasses: marked("Glasses"),
  extra: marked("Finishing touch"),
  pet: marked("Pet"),
};
const ORDER = /** @type {Step[]} */ (Object.keys(STEPS));
/** What each step's own button shows. @type {Partial<Record<Step, Partial<Looks>>>} */
const SAMPLES = {
  skin: { hair: 11, glasses: 0, extra: 0 },
  hair: { hair: 5, glasses: 0, extra: 0 },
  tint: { hair: 1, tint: 7, glasses: 0, extra: 0 },
  glasses: { glasses: 2, extra: 0 },
  extra: { glasses: 0, extra: 3 },
};
const LONGEST_NAME = 20;

/**
 * @param {Member} member as they are, or as they begin
 * @param {Options} options
 * @param {number} [seat] whose ready-made looks they start from
 * @returns {Promise<Member | undefined>} once they are kept
 */
export async function buildMember(member, options, seat) {
  await Promise.all([styled("crew/crew"), loadArt()]);
  const builder = new Builder(member, options, seat);
  /** @type {Member | undefined} */
  let kept;
  const keep = (isAway = false) => {
    kept = keepMember({ ...builder.member, isAway });
    dialog.close();
  };
  const isKnown = everyMember().some(({ id }) => id === member.id);
  const done = html("button", { class: "go big" }, art("sign-done", "sign"), tr("Done"));
  const away = isKnown ? [button(tr("Put away"), () => keep(true))] : [];
  const form = html(
    "form",
    { class: "builder" },
    ...builder.parts,
    html("div", { class: "row spread" }, labelled(tr("Name"), builder.name), ...away),
    html("div", { class: "form-end" }, ...builder.buttons, done),
  );
  onSubmit(form, () => keep());
  const dialog = showDialog(tr("Who are you?"), form);
  builder.show("color");
  const before = JSON.stringify(builder.member);
  await closed(dialog);
  // Closing it skips it, but loses no work.
  return (
    kept ?? (JSON.stringify(builder.member) === before ? undefined : keepMember(builder.member))
  );
}

class Builder {
  #id;
  #options;
  #color;
  #looks;
  #step = ORDER[0];
  #mirror = html("div", { class: "mirror" });
  #tabs = ORDER.map((step) => button([], () => this.show(step), { "aria-label": tr(STEPS[step]) }));
  #choices = html("div", { class: "choices", role: "radiogroup" });
  name = html("input", { autocomplete: "off", dir: "auto", maxlength: LONGEST_NAME });
  parts = [this.#mirror, html("div", { class: "tabs-of-faces" }, ...this.#tabs), this.#choices];
  buttons = [
    button(art("swap"), () => this.#shuffle(), {
      "aria-label": tr("Surprise me"),
      title: tr("Surprise me"),
    }),
    button(art("sign-play", "sign"), () => this.#next(), {
      class: "bright next",
      "aria-label": tr("Next"),
    }),
  ];

  /** @param {Member} member @param {Options} options @param {number} [seat] */
  constructor({ id, name, color, looks }, options, seat) {
    this.#id = id;
    this.#options = options;
    this.#color = color;
    this.#looks = looksOf({ face: `.${looks}` }, seat);
    this.name.value = name;
  }

  /** @returns {Member} */
  get member() {
    const name = this.name.value.trim();
    return { id: this.#id, name, color: this.#color, looks: spelled(this.#looks) };
  }

  /** @param {Step} step */
  show(step) {
    this.#step = step;
    say(tr(STEPS[step]));
    this.#drawChoices();
    [...this.#choices.querySelectorAll("input")]
      .find(({ checked }) => checked)
      ?.focus({ preventScroll: true });
  }

  #next() {
    this.show(ORDER[(ORDER.indexOf(this.#step) + 1) % ORDER.length]);
  }

  #shuffle() {
    for (const part of /** @type {const} */ (["skin", "hair", "tint", "glasses", "extra"])) {
      this.#looks[part] = Math.floor(Math.random() * PARTS[part]);
    }
    this.#drawChoices();
  }

  /** @param {Partial<Looks>} changes */
  #with(changes = {}, color = this.#color) {
    return { color, face: `.${spelled({ ...this.#looks, ...changes })}` };
  }

  #drawChoices() {
    const step = this.#step;
    const radios = this.#choicesAt(step).map(({ picture, label, isChosen, stars, choose }) => {
      const radio = html("input", {
        type: "radio",
        name: "choice",
        checked: isChosen,
        disabled: !!stars,
      });
      radio.setAttribute(
        "aria-label",
        stars ? tr("{prize}. Stars needed: {count}", { prize: label, count: stars }) : label,
      );
      radio.addEventListener("change", () => {
        choose();
        this.#reflect();
      });
      const price = stars
        ? [html("small", { "aria-hidden": "true" }, art("star"), String(stars))]
        : [];
      return html("label", { class: "pick" }, radio, picture, ...price);
    });
    this.#choices.setAttribute("aria-label", tr(STEPS[step]));
    this.#choices.replaceChildren(...radios);
    this.#reflect();
  }

  #reflect() {
    const { pet } = this.#looks;
    const person = drawPerson(this.#looks, this.#color, "waving");
    const beside = pet ? [use(`pet-${pet}`, { x: "-38" })] : [];
    const whole = svg("svg", { viewBox: "-58 -88 96 92", class: "art small" }, person, ...beside);
    this.#mirror.replaceChildren(whole, shipArt(this.#with()));
    this.name.placeholder = this.#options.colors[this.#color];
    for (const [index, step] of ORDER.entries()) {
      const sample = SAMPLES[step];
      const other = step === "pet" ? prizeArt({ kind: "pet", number: 1 }) : shipArt(this.#with());
      this.#tabs[index].replaceChildren(sample ? faceArt(this.#with(sample)) : other);
      this.#tabs[index].setAttribute("aria-pressed", String(step === this.#step));
    }
  }

  /** @param {Step} step @returns {Choice[]} */
  #choicesAt(step) {
    const looks = this.#looks;
    /** @param {"pet" | "ship"} kind @returns {Choice[]} */
    const prizes = (kind) =>
      PRIZES.filter((prize) => prize.kind === kind).map((prize) => ({
        picture: kind === "pet" ? prizeArt(prize) : shipArt(this.#with({ ship: prize.number })),
        label: tr(prize.name),
        isChosen: looks[kind] === prize.number,
        stars: isWon(prize) ? 0 : prize.stars,
        choose: () => (looks[kind] = prize.number),
      }));
    if (step === "color") {
      const colors = /** @type {[ShipColor, string][]} */ (Object.entries(this.#options.colors));
      const plain = colors.map(([color, label]) => ({
        picture: shipArt({ color }),
        label,
        isChosen: color === this.#color && !looks.ship,
        choose: () => ([this.#color, looks.ship] = [color, 0]),
      }));
      return [...plain, ...prizes("ship")];
    }
    const choices = Array.from({ length: step === "pet" ? 1 : PARTS[step] }, (_, number) => ({
      picture: faceArt(this.#with({ [step]: number })),
      label:
        step === "pet"
          ? tr("No pet")
          : tr("{kind}: {count}", { kind: tr(STEPS[step]), count: number + 1 }),
      isChosen: looks[step] === number,
      choose: () => (looks[step] = number),
    }));
    return step === "pet" ? [...choices, ...prizes("pet")] : choices;
  }
}
