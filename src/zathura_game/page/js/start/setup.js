// Setting up Pass and play.

/** @import { Edition, Options, Player } from "../shared/types.js" */
import { goTo, request } from "../shared/api.js";
import { showDialog } from "../shared/dialogs.js";
import { button, html } from "../shared/dom.js";
import { EditionChoice } from "../shared/edition-choice.js";
import { houseRuleFields } from "../shared/fields.js";
import { recall, remember } from "../shared/memory.js";
import { attempt } from "../shared/notice.js";
import { Seats } from "./seats.js";

/** @typedef {{players: Player[], first: number, edition: string | Edition, house_rules: string[]}} Setup */

/** @param {Options} options */
export function openSetup(options) {
  /** @type {Setup} */
  const last = {
    players: options.colors.slice(0, 2).map((color) => ({ name: "", color, bot: null })),
    first: 0,
    edition: options.editions[0].key,
    house_rules: [],
    ...recall("setup"),
  };
  const seats = new Seats(options, last.players, last.first);
  const edition = new EditionChoice(options, last.edition);
  const start = button("Start", () => {}, { type: "submit", class: "bright big" });
  const form = html(
    "form",
    {},
    seats.element,
    edition.element,
    houseRuleFields(options, last.house_rules),
    html("div", { class: "form-end" }, start),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const answers = new FormData(form);
    const setup = {
      players: seats.players(),
      first: seats.first(),
      edition: edition.chosen(),
      house_rules: answers.getAll("house_rules"),
    };
    attempt(async () => {
      const table = await request("POST", "tables", setup);
      remember("setup", { ...setup, players: seats.typed });
      await goTo(table);
    });
  });
  showDialog("Pass and play", form);
  start.focus({ preventScroll: true });
}
