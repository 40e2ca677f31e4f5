// The edition and house rules in a lobby: the host chooses them, and the rest read them.

/** @import { Options, SeatingMessage } from "../protocol.js" */
/** @import { Choice } from "../shared/edition-choice.js" */
import { html, partOf } from "../shared/dom.js";
import { EditionChoice } from "../shared/edition-choice.js";
import { houseRuleFields } from "../shared/fields.js";
import { attempt } from "../shared/notice.js";
import { tr } from "../shared/words.js";
import { answerTo } from "./requests.js";

/** Whenever nothing is on its way to the table, the form shows what the table has. */
export class RulesForm {
  #id;
  #options;
  #form = partOf(HTMLFormElement, "rules");
  #edition;
  #houseRules;
  /** @type {SeatingMessage | undefined} */
  #seating;
  /** The edition that the table last took from this form. @type {Choice} */
  #accepted = null;
  /** Changes go in order, so that the last one made is the one that stands. @type {Promise<unknown>[]} */
  #underWay = [];
  /** The seating that has the last of them. It comes over the connection, maybe after the answer. */
  #version = 0;

  /**
   * @param {string} id
   * @param {Options} options
   */
  constructor(id, options) {
    this.#id = id;
    this.#options = options;
    this.#edition = new EditionChoice(options);
    this.#houseRules = houseRuleFields(options, []);
    this.#edition.element.addEventListener("change", () => this.#send(this.#edition.chosen()));
    this.#houseRules.addEventListener("change", () => this.#send(null));
  }

  /** Resolves when the table has every change, and fails if one of them does. */
  async settled() {
    await this.#edition.checked();
    await Promise.all(this.#underWay);
  }

  /** @param {SeatingMessage} seating */
  show(seating) {
    this.#seating = seating;
    const { hosting, edition, edition_key, house_rules } = seating;
    if (!hosting) {
      const name = this.#options.editions.find(({ key }) => key === edition_key)?.title ?? edition;
      const inUse = this.#options.house_rules.filter(({ key }) => house_rules.includes(key));
      return this.#form.replaceChildren(
        html("p", {}, html("b", {}, tr("Edition: {name}", { name }))),
        ...inUse.map(({ explanation }) =>
          html("p", {}, tr("House rule: {explanation}", { explanation })),
        ),
      );
    }
    if (!this.#houseRules.isConnected) {
      this.#form.replaceChildren(this.#edition.element, this.#houseRules);
    }
    if (this.#underWay.length || seating.version < this.#version) return;
    const ours = typeof this.#accepted === "object" && this.#accepted?.name === edition;
    this.#edition.choose(edition_key ?? (ours ? this.#accepted : null), edition);
    for (const box of this.#houseRules.querySelectorAll("input")) {
      box.checked = house_rules.includes(box.value);
    }
  }

  /** @param {Choice} edition null leaves the table's as it is */
  #send(edition) {
    const house_rules = new FormData(this.#form).getAll("house_rules");
    const sent = Promise.allSettled(this.#underWay)
      .then(() => answerTo("POST", `tables/${this.#id}/rules`, { edition, house_rules }))
      .then(({ headers }) => {
        this.#accepted = edition ?? this.#accepted;
        this.#version = Number(headers.get("Seating-Version"));
      });
    this.#underWay.push(sent);
    attempt(() => sent).then(() => {
      this.#underWay.shift();
      if (this.#seating) this.show(this.#seating);
    });
  }
}
