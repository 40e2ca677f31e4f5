// Play now: the last player and the last edition, with two bots.

/** @import { Options, Player, Setup, ShipColor } from "../protocol.js" */
/** @import { Choice } from "../shelf/editions.js" */
import { offerings } from "../client.js";
import { freeColors, me, memberOf, playerOf } from "../crew/members.js";
import { changeSettings, settings } from "../shared/settings.js";

/** @param {Player[]} players those at this device @param {Choice | null} choice */
export function rememberForPlayNow(players, choice) {
  const ids = players.flatMap((player) => memberOf(player)?.id ?? []);
  if (ids.length && !ids.includes(settings.me)) changeSettings({ me: ids[0] });
  // A mission is begun from the map, with its story.
  if (choice && !String(choice).startsWith("mission-"))
    changeSettings({ playNow: { edition: choice } });
}

/** @param {Setup["edition"]} [edition] @returns {Promise<Setup>} */
export async function youAndTwoBots(edition) {
  const [options, member] = [await offerings(), me()];
  const setup = { ...options.play_now, edition: edition ?? (await lastEdition(options)) };
  if (!member) return setup;
  const you = playerOf(member, options);
  const names = options.bot_names.filter((name) => name.toLowerCase() !== you.name.toLowerCase());
  const colors = freeColors([you]);
  const bots = setup.players
    .slice(1)
    .map((bot, n) => ({ ...bot, name: names[n], color: colors[n] }));
  return { ...setup, players: [you, ...bots] };
}

/** One that has gone, or has a mistake in it, must not cost the one press. @param {Options} options */
async function lastEdition(options) {
  const { edition } = settings.playNow;
  if (typeof edition === "string" && /^race-[1-8]$/.test(edition)) return edition;
  if (typeof edition !== "object") {
    return options.editions.find(({ key }) => key === edition)?.key ?? options.play_now.edition;
  }
  const own = import("../shelf/editions.js").then(({ editionFor }) => editionFor(edition, false));
  return own.catch(() => options.play_now.edition);
}
