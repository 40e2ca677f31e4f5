// Choosing an edition: one that is built in, one from the shelf, or a file.

/** @import { Briefing, Options, SavedEdition } from "../protocol.js" */
/** @import { Choice } from "./editions.js" */
import { ask, briefings } from "../client.js";
import { isOpen } from "../crew/prizes.js";
import { fill, html, styled } from "../shared/dom.js";
import { fieldset } from "../shared/fields.js";
import { checkForHost, fileButton } from "../shared/files.js";
import { sentenceFor } from "../shared/notice.js";
import { tr } from "../shared/words.js";
import { aboutEdition } from "./describing.js";
import { addEditionFile, isThrownAway, listEditions } from "./editions.js";
import { drawLid } from "./lid.js";

await styled("crew/crew");

export class EditionChoice {
  #options;
  /** Null is the edition that a table has already. @type {Choice | null} */
  #chosen;
  /** @type {SavedEdition[] | undefined} */
  #own;
  /** @type {Briefing[]} */
  #missions = [];
  #tablesName = "";
  #builtIn = html("div");
  #others = html("div");
  #folded = html("details", { hidden: true });
  #report = html("div", { class: "check", role: "status" });
  /** Each choice's radio button, by its JSON. @type {Map<string, HTMLInputElement>} */
  #radios = new Map();
  /** @type {Promise<unknown>} */
  #checking = Promise.resolve();
  #listing;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.#chosen = options.editions[0].key;
    const file = fileButton(tr("Use an edition file"), (chosen) => {
      this.#checking = this.#check(chosen).finally(() => (this.#checking = Promise.resolve()));
      return this.#checking;
    });
    this.#builtIn.append(...options.editions.map((e) => this.#row(e.key, e.title, e.explanation)));
    this.element = fieldset(
      tr("Edition"),
      html("div", { class: "lids" }, this.#builtIn, this.#others),
      this.#folded,
      file,
      this.#report,
    );
    this.#listing = this.#list().catch((error) => {
      this.#report.replaceChildren(html("p", { class: "problem" }, sentenceFor(error)));
    });
  }

  /** Resolves when the choice is settled, and fails if a file that was being checked is faulty. */
  async checked() {
    await this.#checking;
    if (!this.#options.editions.some(({ key }) => key === this.#chosen)) await this.#listing;
  }

  chosen() {
    return this.#chosen;
  }

  /**
   * @param {Choice | null} choice
   * @param {string} tablesName of the edition that null stands for
   */
  choose(choice, tablesName = "") {
    const isUnlisted = this.#own && !this.#radios.has(JSON.stringify(choice));
    const isNew =
      isUnlisted ||
      (choice === null) !== (this.#chosen === null) ||
      tablesName !== this.#tablesName;
    [this.#chosen, this.#tablesName] = [choice, tablesName];
    if (isNew) this.#drawOthers();
    this.#tick();
  }

  /** They come a moment after the built-in ones. */
  async #list() {
    const [{ editions }, missions] = await Promise.all([listEditions(), briefings()]);
    [this.#own, this.#missions] = [editions.filter((each) => !isThrownAway(each)), missions];
    this.#drawOthers();
    this.#tick();
  }

  #drawOthers() {
    const onTable = () =>
      this.#row(null, this.#tablesName, tr("The edition that is on this table."));
    fill(
      this.#others,
      ...(this.#own ?? []).map((e) =>
        this.#row({ own: e.id }, e.edition.name, aboutEdition(e), e.edition.author),
      ),
      this.#chosen === null && onTable(),
    );
    const open = this.#missions.filter((each) => isOpen(each) || each.key === this.#chosen);
    const lids = open.map(({ key, title }) => this.#row(key, title, ""));
    this.#folded.hidden = !open.length;
    this.#folded.open ||= open.some(({ key }) => key === this.#chosen);
    this.#folded.replaceChildren(
      html("summary", {}, tr("Missions")),
      html("div", { class: "lids" }, ...lids),
    );
  }

  /** One that has gone gives way to the first. */
  #tick() {
    const radio = this.#radios.get(JSON.stringify(this.#chosen));
    if (radio && this.element.contains(radio)) radio.checked = true;
    else if (this.#own) {
      this.choose(this.#options.editions[0].key, this.#tablesName);
    }
  }

  /** @param {Choice | null} choice @param {string} title @param {string} explanation @param {string} [author] */
  #row(choice, title, explanation, author) {
    const radio = html("input", { type: "radio", name: "edition" });
    const lid = drawLid(typeof choice === "string" ? choice : null, title, author);
    const row = html("label", { class: "pick" }, radio, lid, " ", html("small", {}, explanation));
    radio.addEventListener("input", () => (this.#chosen = choice));
    this.#radios.set(JSON.stringify(choice), radio);
    return row;
  }

  /** @param {File} file */
  async #check(file) {
    await checkForHost(file, this.#options.max_edition_megabytes);
    this.#report.replaceChildren(tr("Checking…"));
    try {
      const checked = await ask("check_edition", file);
      const { saved, replaces } = await addEditionFile(checked, true);
      this.#chosen = { own: saved.id };
      await this.#list();
      const older = tr("The earlier one of that name is in the Workshop, under Thrown away.");
      fill(
        this.#report,
        html("p", {}, html("b", {}, tr("{file} is a valid edition.", { file: file.name }))),
        replaces && html("p", {}, older),
        checked.warning && html("p", { class: "problem" }, checked.warning),
        ...Object.entries(checked.facts).map(([title, text]) =>
          html("p", {}, html("b", {}, tr("{title}:", { title })), " ", text),
        ),
      );
    } catch (error) {
      this.#report.replaceChildren();
      throw error;
    }
    this.element.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
