// Building a card from steps, and a choice from options.

/** @import { CardOption, DraftCard, Step, Who } from "../protocol.js" */
/** @import { Supplies } from "../protocol.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Work } from "./work.js" */
import { effectBadge, signOf } from "../cards/badges.js";
import { askWhich } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { tr } from "../shared/words.js";
import { row, sign } from "./controls.js";

/** @param {Supplies} stock @param {boolean} inOption where there can be no further choice */
export function pickStep(stock, inOption) {
  const kinds = stock.steps.filter(({ step }) => !(inOption && step.options));
  /** @type {[Step, (Element | string)[]][]} */
  const answers = kinds.map(({ step, title }) => [
    structuredClone(step),
    [effectBadge(step), title],
  ]);
  return askWhich(tr("What happens?"), "", answers, "step-kinds");
}

/** Each part's key is its place, as a mistake would name it. */
export class StepEditor {
  #work;
  #controls;
  #card;

  /** @param {Work} work @param {Controls} controls @param {DraftCard} card */
  constructor(work, controls, card) {
    this.#work = work;
    this.#controls = controls;
    this.#card = card;
  }

  /** @param {Step[]} steps @param {string} place @param {boolean} inOption @returns {HTMLElement[]} */
  list(steps, place, inOption) {
    const { stock } = this.#work;
    const add = async () => {
      const step = await pickStep(stock, inOption);
      if (!step) return;
      this.#work.change(() => steps.push(step));
      this.#controls.focus(`${place}/${steps.length - 1}`);
    };
    const items = steps.map((_, index) => this.#step(steps, index, `${place}/${index}`, inOption));
    const hasRoom = steps.length < stock.limits.max_steps;
    return [
      html("ol", { class: "steps" }, ...items),
      row(this.#controls.button(`${place} add`, [sign("more"), tr("Add a step")], hasRoom && add)),
    ];
  }

  /**
   * Left blank, it shows the suggested words, and those are used.
   * @param {string} place
   * @param {string} label
   * @param {{text: string}} owner
   * @param {() => string | undefined} suggestion
   */
  wordsField(place, label, owner, suggestion) {
    const rows = owner === this.#card ? 3 : 1;
    const field = this.#controls.kept(place, () => html("textarea", { rows, dir: "auto" }));
    field.dataset.place = place;
    field.setAttribute("aria-label", label);
    field.oninput = () => this.#work.type(place, () => (owner.text = field.value));
    this.#controls.follow(() => {
      if (field.value !== owner.text) field.value = owner.text;
      field.placeholder = suggestion() ?? "";
    });
    return field;
  }

  /** @param {Step[]} steps @param {number} index @param {string} place @param {boolean} inOption */
  #step(steps, index, place, inOption) {
    const [work, controls, step] = [this.#work, this.#controls, steps[index]];
    const kind = work.stock.steps.find((each) => signOf(each.step) === signOf(step));
    const swap = () =>
      pickStep(work.stock, inOption).then(
        (other) => other && work.change(() => (steps[index] = other)),
      );
    const raise = () => work.change(() => steps.splice(index - 1, 2, step, steps[index - 1]));
    const remove = () => work.change(() => steps.splice(index, 1));
    const head = row(
      controls.button(place, [effectBadge(step), kind?.title ?? ""], swap, {
        class: "step-kind",
        "aria-haspopup": "dialog",
      }),
      index > 0 && controls.signButton(`${place} up`, "up", tr("Do this step sooner"), raise),
      (inOption || steps.length > 1) &&
        controls.signButton(`${place} remove`, "remove", tr("Remove this step"), remove),
    );
    return html(
      "li",
      { "data-place": place },
      head,
      row(Boolean(kind?.takes_who) && this.#who(step, place), this.#number(step, place)),
      kind?.caution && html("p", { class: "problem" }, kind.caution),
      ...(step.options ? this.#options(step.options, `${place}/options`) : []),
    );
  }

  /** @param {Step} step @param {string} place */
  #who(step, place) {
    const work = this.#work;
    const pick = (/** @type {string} */ who) =>
      work.change(() => (step.who = /** @type {Who} */ (who)));
    const choices = Object.entries(work.stock.who);
    const list = this.#controls.list(`${place}/who`, tr("Who?"), choices, step.who ?? "you", pick);
    return labelled(tr("Who?"), list);
  }

  /** @param {Step} step @param {string} place */
  #number(step, place) {
    const [work, { spaces, to }] = [this.#work, step];
    const range = { low: 1, high: work.edition.track.length };
    if (spaces) {
      const pick = (/** @type {number} */ far) =>
        work.change(() => (step.spaces = far * Math.sign(spaces)));
      return this.#controls.stepper(
        `${place}/spaces`,
        tr("How far?"),
        { ...range, value: Math.abs(spaces) },
        pick,
      );
    }
    if (typeof to !== "number") return false;
    const pick = (/** @type {number} */ space) => work.change(() => (step.to = space));
    return this.#controls.stepper(`${place}/to`, tr("Space"), { ...range, value: to }, pick);
  }

  /** @param {CardOption[]} options @param {string} place */
  #options(options, place) {
    const [work, controls, card] = [this.#work, this.#controls, this.#card];
    const { min_options, max_options } = work.stock.limits;
    const everyOption = card.steps.flatMap((step) => step.options ?? []);
    const boxes = options.map((option, index) => {
      const here = `${place}/${index}`;
      const title = tr("Option {number}", { number: index + 1 });
      const suggestion = () => work.wordingOf(card)?.options[everyOption.indexOf(option)];
      const remove = () => work.change(() => options.splice(index, 1));
      return html(
        "div",
        { class: "card-option", role: "group", "aria-label": title, "data-place": here },
        row(
          labelled(title, this.wordsField(`${here}/text`, title, option, suggestion)),
          options.length > min_options &&
            controls.signButton(`${here} remove`, "remove", tr("Remove this option"), remove),
        ),
        ...this.list(option.steps, `${here}/steps`, true),
      );
    });
    const add = () => {
      work.change(() => options.push({ text: "", steps: [] }));
      controls.focus(`${place}/${options.length - 1}/text`);
    };
    const label = [sign("more"), tr("Add an option")];
    return [
      ...boxes,
      row(options.length < max_options && controls.button(`${place} add`, label, add)),
    ];
  }
}
