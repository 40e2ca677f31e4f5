// Setting up a game among the people at this screen.

/** @import { Setup } from "../protocol.js" */
import { host } from "../host.js";
import { onSubmit, showDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { EditionChoice } from "../shared/edition-choice.js";
import { houseRuleFields } from "../shared/fields.js";
import { recall, remember } from "../shared/memory.js";
import { goToTable } from "../shared/places.js";
import { Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { colorsOf, Seats } from "./seats.js";

/**
 * @param {object} [purpose]
 * @param {string} [purpose.title]
 * @param {string} [purpose.memoryKey] under which this browser keeps what was last typed
 * @param {(setup: Setup) => Promise<unknown>} [purpose.start]
 */
export async function openSetup({
  title = tr("Pass and play"),
  memoryKey = "setup",
  start = async (setup) => goToTable(await host.newGame(setup)),
} = {}) {
  const options = await host.options();
  const colors = colorsOf(options).slice(0, options.min_players);
  /** @type {Setup} */
  const last = {
    players: colors.map((color) => ({ name: "", color, bot: null })),
    first: 0,
    edition: options.editions[0].key,
    house_rules: [],
    ...recall(memoryKey),
  };
  const seats = new Seats(options, last.players, last.first);
  const edition = new EditionChoice(options);
  edition.choose(last.edition);
  const startButton = html("button", { class: "bright big" }, tr("Start"));
  const form = html(
    "form",
    {},
    seats.element,
    edition.element,
    houseRuleFields(options, last.house_rules),
    html("div", { class: "form-end" }, startButton),
  );

  /** @returns {Setup} */
  const typed = () => ({
    players: seats.typed,
    first: seats.first(),
    edition: edition.chosen() ?? last.edition,
    house_rules: new FormData(form).getAll("house_rules").map(String),
  });
  // As it is typed, so that neither Escape nor a reload loses it.
  for (const change of ["input", "change", "click"]) {
    form.addEventListener(change, () => remember(memoryKey, typed()));
  }
  onSubmit(form, async () => {
    await edition.checked();
    try {
      await start({ ...typed(), players: seats.players() });
    } catch (error) {
      if (error instanceof Problem && error.place[0] === "players") seats.pointAt(error.place[1]);
      throw error;
    }
  });
  showDialog(title, form);
  startButton.focus({ preventScroll: true });
}
