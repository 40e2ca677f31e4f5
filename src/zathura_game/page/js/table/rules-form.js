// The edition and house rules in a lobby: the host chooses them, and the rest read them.

/** @import { Options, Seating } from "../shared/types.js" */
import { html, partOf } from "../shared/dom.js";
import { EditionChoice } from "../shared/edition-choice.js";
import { houseRuleFields } from "../shared/fields.js";
import { notice } from "../shared/notice.js";
import { ask } from "./seats.js";

export class RulesForm {
  #options;
  #form = partOf(HTMLFormElement, "rules");
  #editable = false;
  /** @type {EditionChoice | undefined} */
  #edition;
  /** Changes go in order, so that the last one made is the one that stands. */
  #sent = Promise.resolve();

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.#form.addEventListener("change", () => {
      const answers = new FormData(this.#form);
      const rules = {
        edition: this.#edition?.chosen(),
        house_rules: answers.getAll("house_rules"),
      };
      this.#sent = this.#sent.then(() => ask("rules", rules)).catch(notice);
    });
  }

  /** Resolves when the table has every change. */
  settled() {
    return this.#sent;
  }

  /** @param {Seating} seating */
  show({ hosting, edition, house_rules }) {
    const options = this.#options;
    if (!hosting) {
      const inUse = options.house_rules.filter(({ key }) => house_rules.includes(key));
      this.#form.replaceChildren(
        html("p", {}, "Edition: ", html("b", {}, edition)),
        ...inUse.map(({ explanation }) => html("p", {}, `House rule: ${explanation}`)),
      );
    } else if (!this.#editable) {
      const chosen = options.editions.find(({ name }) => name === edition)?.key;
      this.#edition = new EditionChoice(options, chosen ?? { name: edition });
      this.#form.replaceChildren(this.#edition.element, houseRuleFields(options, house_rules));
    }
    this.#editable = hosting;
  }
}
