// Choosing an edition: one that is built in, or one's own from a file.

/** @import { Edition, Options } from "../protocol.js" */
import { host } from "../host.js";
import { html } from "./dom.js";
import { explained, fieldset } from "./fields.js";
import { checkSize, onFile } from "./files.js";
import { recall, remember } from "./memory.js";
import { tr } from "./words.js";

/** @typedef {string | Edition | null} Choice null is the edition that a table has already */

const MOST_REMEMBERED = 3;
const LONGEST_NAME = 80;

/** @returns {Edition[]} the newest first */
function ownEditions() {
  return recall("editions") ?? [];
}

/** A mended file takes the place of the edition of its name. @param {Edition} edition */
export function keepEdition(edition) {
  const others = ownEditions().filter(({ name }) => name !== edition.name);
  remember("editions", [edition, ...others].slice(0, MOST_REMEMBERED));
}

export class EditionChoice {
  #options;
  #list = html("div");
  #report = html("div", { class: "check", role: "status" });
  /** @type {Choice[]} */
  #choices = [];
  /** @type {Promise<unknown>} */
  #checking = Promise.resolve();

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    // With no `accept`, since iOS greys out a kind of file that it does not know.
    const file = html("input", { type: "file" });
    onFile(file, (chosen) => {
      this.#checking = this.#check(chosen).finally(() => (this.#checking = Promise.resolve()));
      return this.#checking;
    });
    this.element = fieldset(
      tr("Edition"),
      this.#list,
      html("label", { class: "button file" }, tr("Use an edition file"), file),
      this.#report,
    );
  }

  /** Resolves when no file is being checked, and fails if the one that was is faulty. */
  checked() {
    return this.#checking;
  }

  chosen() {
    return this.#choices[Number(this.#list.querySelector(":checked")?.getAttribute("value"))];
  }

  /**
   * @param {Choice} choice
   * @param {string} tablesName of the edition that null stands for
   */
  choose(choice, tablesName = "") {
    const same = (/** @type {Choice} */ each) => JSON.stringify(each) === JSON.stringify(choice);
    if (choice !== null && same(this.chosen())) return; // the focus stays where it is
    if (choice && typeof choice === "object") keepEdition(choice);
    const own = tr("Your own edition.");
    /** @type {[Choice, string, string][]} */
    const rows = [];
    for (const { key, title, explanation } of this.#options.editions) {
      rows.push([key, title, explanation]);
    }
    for (const edition of ownEditions()) rows.push([edition, edition.name, own]);
    if (choice === null) rows.push([null, tablesName, tr("The edition that is on this table.")]);
    this.#choices = rows.map(([each]) => each);
    const chosen = Math.max(0, this.#choices.findIndex(same));
    this.#list.replaceChildren(
      ...rows.map(([, title, explanation], value) =>
        explained(
          { type: "radio", name: "edition", value, checked: value === chosen },
          title.slice(0, LONGEST_NAME),
          explanation,
        ),
      ),
    );
  }

  /** @param {File} file */
  async #check(file) {
    checkSize(file, this.#options.max_edition_megabytes);
    this.#report.replaceChildren(tr("Checking…"));
    const { edition, facts, warning } = await host
      .checkEdition(file)
      .finally(() => this.#report.replaceChildren());
    this.choose(edition);
    this.#report.append(
      html("p", {}, html("b", {}, tr("{file} is a valid edition.", { file: file.name }))),
      ...(warning ? [html("p", { class: "problem" }, warning)] : []),
      ...Object.entries(facts).map(([title, text]) =>
        html("p", {}, html("b", {}, tr("{title}:", { title })), " ", text),
      ),
    );
    this.element.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
