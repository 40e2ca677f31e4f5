// Setting up a game among the people at this screen.

/** @import { Options, Setup } from "../protocol.js" */
import { host, offerings } from "../client.js";
import { onSubmit, showDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { houseRuleFields } from "../shared/fields.js";
import { goToTable } from "../shared/places.js";
import { Problem } from "../shared/problem.js";
import { changeSettings, settings } from "../shared/settings.js";
import { tr } from "../shared/words.js";
import { EditionChoice } from "../shelf/edition-choice.js";
import { editionFor, isChoice } from "../shelf/editions.js";
import { colorsOf, Seats } from "./seats.js";

/**
 * @param {object} [purpose]
 * @param {string} [purpose.title]
 * @param {"setup" | "setupByMessage"} [purpose.keptAs] the setting that has what was last typed
 * @param {(setup: Setup) => Promise<unknown>} [purpose.start]
 */
export async function openSetup({
  title = tr("Pass and play"),
  keptAs = "setup",
  start = async (setup) => goToTable(await host.newGame(setup)),
} = {}) {
  const options = await offerings();
  const last = lastSetup(settings[keptAs], options);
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

  const typed = () => ({
    players: seats.typed,
    first: seats.first(),
    edition: edition.chosen() ?? last.edition,
    house_rules: new FormData(form).getAll("house_rules").map(String),
  });
  // As it is typed, so that neither Escape nor a reload loses it.
  for (const change of ["input", "change", "click"]) {
    form.addEventListener(change, () => changeSettings({ [keptAs]: structuredClone(typed()) }));
  }
  onSubmit(form, async () => {
    await edition.checked();
    try {
      const chosen = await editionFor(typed().edition);
      await start({ ...typed(), players: seats.players(), edition: chosen });
    } catch (error) {
      if (error instanceof Problem && error.place[0] === "players") seats.pointAt(error.place[1]);
      throw error;
    }
  });
  showDialog(title, form);
  startButton.focus({ preventScroll: true });
}

/** As much of it as still makes sense. @param {typeof settings.setup} kept @param {Options} options */
function lastSetup({ players, first, edition, house_rules }, options) {
  const colors = colorsOf(options);
  const bots = [null, ...options.bots.map(({ key }) => key)];
  const sound = (Array.isArray(players) ? structuredClone(players) : [])
    .filter((each) => typeof each?.name === "string" && colors.includes(each.color))
    .filter(({ bot }) => bots.includes(bot))
    .slice(0, options.max_players);
  const two = colors.slice(0, options.min_players).map((color) => ({ name: "", color, bot: null }));
  return {
    players: sound.length < two.length ? two : sound,
    first: Number(first) || 0,
    edition: isChoice(edition) ? edition : options.editions[0].key,
    house_rules: Array.isArray(house_rules) ? house_rules : [],
  };
}
