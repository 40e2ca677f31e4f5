// The edition and house rules in a lobby: the host chooses them, and the rest read them.

/** @import { Briefing, Options, SeatingMessage } from "../protocol.js" */
/** @import { Choice } from "../shelf/editions.js" */
import { briefings, lobbies } from "../client.js";
import { fill, html, partOf } from "../shared/dom.js";
import { houseRuleFields } from "../shared/fields.js";
import { recall, remember } from "../shared/memory.js";
import { attempt } from "../shared/notice.js";
import { tr } from "../shared/words.js";
import { EditionChoice } from "../shelf/edition-choice.js";
import { editionFor, isChoice } from "../shelf/editions.js";
import { drawLid } from "../shelf/lid.js";
import { rememberForPlayNow } from "../start/play-now.js";

/** Whenever nothing is on its way to the table, the form shows what the table has. */
export class RulesForm {
  #id;
  #options;
  #form = partOf(HTMLFormElement, "rules");
  #edition;
  #houseRules;
  /** @type {SeatingMessage | undefined} */
  #seating;
  /** Changes go in order, so that the last one made is the one that stands. @type {Promise<unknown>[]} */
  #underWay = [];
  /** The seating that has the last of them. It comes over the connection, maybe after the answer. */
  #version = 0;
  /** @type {Briefing[]} */
  #missions = [];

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
    briefings().then((missions) => {
      this.#missions = missions;
      if (this.#seating) this.show(this.#seating);
    }, console.warn);
  }

  /** Resolves when the table has every change, and fails if one of them does. */
  async settled() {
    await this.#edition.checked();
    await Promise.all(this.#underWay);
    // It may have been changed in the Workshop since it was chosen.
    const chosen = this.#edition.chosen();
    if (chosen && typeof chosen === "object") await this.#send(chosen);
    if (this.#seating?.hosting) rememberForPlayNow([], chosen);
  }

  /** @param {SeatingMessage} seating */
  show(seating) {
    this.#seating = seating;
    const { hosting, edition, edition_key, house_rules } = seating;
    if (!hosting) {
      const mission = this.#missions.find(({ key }) => key === edition_key);
      const box = this.#options.editions.find(({ key }) => key === edition_key);
      const inUse = this.#options.house_rules.filter(({ key }) => house_rules.includes(key));
      return fill(
        this.#form,
        drawLid(edition_key, (mission ?? box)?.title ?? edition),
        mission?.together && html("p", {}, mission.before),
        ...inUse.map(({ explanation }) =>
          html("p", {}, tr("House rule: {explanation}", { explanation })),
        ),
      );
    }
    if (!this.#houseRules.isConnected) {
      this.#form.replaceChildren(this.#edition.element, this.#houseRules);
    }
    if (this.#underWay.length || seating.version < this.#version) return;
    const { table, choice, named } = recall("lobby-edition") ?? {};
    const isOurs = table === this.#id && named === sameName(edition) && isChoice(choice);
    this.#edition.choose(edition_key ?? (isOurs ? choice : null), edition);
    for (const box of this.#houseRules.querySelectorAll("input")) {
      box.checked = house_rules.includes(box.value);
    }
    this.#houseRules.open ||= house_rules.length > 0;
  }

  /** @param {Choice | null} choice null leaves the table's edition as it is */
  #send(choice) {
    const house_rules = new FormData(this.#form).getAll("house_rules");
    const sent = Promise.allSettled(this.#underWay).then(async () => {
      const edition = choice && (await editionFor(choice));
      this.#version = await lobbies.command(this.#id, "rules", { edition, house_rules });
      if (edition && typeof edition === "object") {
        remember("lobby-edition", { table: this.#id, choice, named: sameName(edition.name) });
      }
    });
    this.#underWay.push(sent);
    attempt(() => sent).then(() => {
      this.#underWay.shift();
      if (this.#seating) this.show(this.#seating);
    });
    return sent;
  }
}

/** A table tells its edition's name on one line. @param {string} name */
function sameName(name) {
  return name.replace(/[^\p{L}\p{N}]/gu, "");
}
