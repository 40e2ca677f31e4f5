// Choosing an edition: one that is built in, or your own from a file.

/** @import { Edition, Options } from "./types.js" */
import { request } from "./api.js";
import { html } from "./dom.js";
import { explained, fieldset } from "./fields.js";
import { MAX_EDITION_MEGABYTES, onFile } from "./files.js";

const OWN = "own";

/**
 * @param {string} value
 * @param {string} name
 * @param {string} explanation
 * @param {boolean} checked
 */
function radio(value, name, explanation, checked) {
  return explained({ type: "radio", name: "edition", value, checked }, name, explanation);
}

export class EditionChoice {
  #own = html("div");
  #report = html("div", { class: "check", role: "status" });
  /** @type {Partial<Edition> | undefined} */
  #ownEdition;

  /**
   * @param {Options} options
   * @param {string | Partial<Edition>} chosen a key, an edition, or the name of one that a table has
   */
  constructor(options, chosen) {
    const file = html("input", { type: "file", accept: ".toml" });
    onFile(file, MAX_EDITION_MEGABYTES, (chosenFile) => this.#check(chosenFile));
    this.element = fieldset(
      "Edition",
      ...options.editions.map(({ key, name, spaces, house_pieces }) =>
        radio(
          key,
          name,
          `${spaces} spaces, and a house of ${house_pieces} pieces.`,
          key === chosen,
        ),
      ),
      this.#own,
      html("label", { class: "button file" }, "Use an edition file", file),
      this.#report,
    );
    if (typeof chosen !== "string") this.#offer(chosen);
  }

  /** Null leaves a table's edition as it is. */
  chosen() {
    const key = this.element.querySelector(":checked")?.getAttribute("value");
    if (key !== OWN) return key;
    return this.#ownEdition?.track ? this.#ownEdition : null;
  }

  /** @param {Partial<Edition>} edition */
  #offer(edition) {
    this.#ownEdition = edition;
    this.#own.replaceChildren(
      radio(OWN, edition.name?.slice(0, 80) ?? "", "Your own edition.", true),
    );
  }

  /** @param {File} file */
  async #check(file) {
    this.#report.replaceChildren("Checking…");
    /** @type {{edition: Edition, facts: Record<string, string>, warning: string | null}} */
    const { edition, facts, warning } = await request("POST", "editions", file).finally(() =>
      this.#report.replaceChildren(),
    );
    this.#offer(edition);
    this.#report.append(
      html("p", {}, html("b", {}, `${file.name} is a valid edition.`)),
      ...(warning ? [html("p", { class: "problem" }, warning)] : []),
      ...Object.entries(facts).map(([title, text]) =>
        html("p", {}, html("b", {}, `${title}: `), text),
      ),
    );
    this.element.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
