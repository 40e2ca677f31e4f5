// Setting up a game among the people at this screen.

/** @import { Options, Player, Setup } from "../protocol.js" */
import { host, offerings } from "../client.js";
import { freeColors, me, memberOf, playerOf } from "../crew/members.js";
import { onSubmit, showDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { houseRuleFields } from "../shared/fields.js";
import { goToTable } from "../shared/places.js";
import { Problem } from "../shared/problem.js";
import { changeSettings, settings } from "../shared/settings.js";
import { tr } from "../shared/words.js";
import { EditionChoice } from "../shelf/edition-choice.js";
import { editionFor, isChoice } from "../shelf/editions.js";
import { rememberForPlayNow } from "./play-now.js";
import { Seats } from "./seats.js";

/**
 * @param {object} [purpose]
 * @param {string} [purpose.title]
 * @param {"setup" | "setupByMessage" | "setupMission"} [purpose.keptAs] the setting that has what was last typed
 * @param {(setup: Setup) => Promise<unknown>} [purpose.start]
 * @param {Node[]} [purpose.intro]
 * @param {() => string} [purpose.mission] its key, in place of a choice of editions
 */
export async function openSetup({
  title = tr("Pass and play"),
  keptAs = "setup",
  start = async (setup) => goToTable(await host.newGame(setup)),
  intro = [],
  mission,
} = {}) {
  const options = await offerings();
  const last = lastSetup(settings[keptAs], options, mission ? options.bots[0].key : null);
  const seats = new Seats(options, last.players, last.first);
  const edition = mission ? undefined : new EditionChoice(options);
  edition?.choose(last.edition);
  const startButton = html("button", { class: "bright big" }, tr("Start"));
  const form = html(
    "form",
    {},
    intro.length > 0 && html("div", { class: "intro" }, ...intro),
    seats.element,
    ...(edition ? [edition.element, houseRuleFields(options, last.house_rules)] : []),
    html("div", { class: "form-end" }, startButton),
  );

  const typed = () => ({
    players: seats.typed,
    first: seats.first(),
    edition: mission?.() ?? edition?.chosen() ?? last.edition,
    house_rules: new FormData(form).getAll("house_rules").map(String),
  });
  // As it is typed, so that neither Escape nor a reload loses it.
  const keep = () => changeSettings({ [keptAs]: JSON.parse(JSON.stringify(typed())) });
  for (const change of ["input", "change", "click"]) form.addEventListener(change, keep);
  onSubmit(form, async () => {
    await edition?.checked();
    const [players, choice] = [seats.players(), typed().edition];
    try {
      await start({ ...typed(), players, edition: await editionFor(choice) });
    } catch (error) {
      if (error instanceof Problem && error.place[0] === "players") seats.pointAt(error.place[1]);
      throw error;
    }
    seats.keepMembers(players);
    keep();
    rememberForPlayNow(players, choice);
  });
  const dialog = showDialog(title, form);
  startButton.focus({ preventScroll: true });
  return dialog;
}

/**
 * As much of it as still makes sense, with each crew member as they are now.
 * @param {typeof settings.setup} kept
 * @param {Options} options
 * @param {string | null} bot who has the second seat at first
 */
function lastSetup({ players, first, edition, house_rules }, options, bot) {
  const colors = freeColors([]);
  const bots = [null, ...options.bots.map(({ key }) => key)];
  /** @type {Player[]} */
  const sound = (Array.isArray(players) ? players : [])
    .filter((each) => typeof each?.name === "string" && colors.includes(each.color))
    .filter((each) => bots.includes(each.bot))
    .slice(0, options.max_players)
    .map(({ name, color, bot, face }) => {
      const member = typeof face === "string" && memberOf({ face });
      return member
        ? { ...playerOf(member, options), name: "", color }
        : { name: face ? "" : name, color, bot };
    });
  const mine = me();
  const one = mine
    ? { ...playerOf(mine, options), name: "" }
    : { name: "", color: colors[0], bot: null };
  const two = { name: "", color: freeColors([one])[0], bot };
  return {
    players: sound.length < options.min_players ? [one, two] : sound,
    first: Number(first) || 0,
    edition: isChoice(edition) ? edition : options.editions[0].key,
    house_rules: Array.isArray(house_rules) ? house_rules : [],
  };
}
