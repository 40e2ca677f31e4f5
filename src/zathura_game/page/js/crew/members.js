// The family's crew. Each member is a setting on the shelf, and a game has only their face.

/** @import { Options, Player, ShipColor } from "../protocol.js" */
import { changeSettings, settings } from "../shared/settings.js";

/** @typedef {{id: string, name: string, color: ShipColor, looks: string, isAway?: boolean}} Member */

const PREFIX = "crew_";
/** @type {ShipColor[]} */
const COLORS = ["red", "blue", "green", "yellow", "purple", "pink"];

/** @param {{color: string}[]} taken */
export function freeColors(taken) {
  return COLORS.filter((color) => taken.every((each) => each.color !== color));
}

/** Those who have been put away too, in the order of their names. @returns {Member[]} */
export function everyMember() {
  /** @type {[string, any][]} */
  const kept = Object.entries(settings).filter(([name]) => name.startsWith(PREFIX));
  const all = kept.map(([key, { name, color, looks, isAway }]) => ({
    id: key.slice(PREFIX.length),
    name: typeof name === "string" ? name : "",
    color: COLORS.includes(color) ? color : COLORS[0],
    looks: typeof looks === "string" && /^[0-9a-z]{0,16}$/.test(looks) ? looks : "",
    isAway: isAway === true,
  }));
  return all.sort(
    (one, other) => one.name.localeCompare(other.name) || one.id.localeCompare(other.id),
  );
}

export function members() {
  return everyMember().filter(({ isAway }) => !isAway);
}

/** @param {{face?: string}} player */
export function memberOf({ face }) {
  return members().find(({ id }) => id === face?.split(".")[0]);
}

/** Whoever played here last. */
export function me() {
  return members().find(({ id }) => id === settings.me);
}

/** @param {Member} member */
export function keepMember(member) {
  const { id, ...rest } = member;
  changeSettings({ [PREFIX + id]: rest });
  return member;
}

/** With no name, they go by their ship's color. @param {Member} member @param {Options} options @returns {Player} */
export function playerOf({ id, name, color, looks }, options) {
  return { name: name || options.colors[color], color, bot: null, face: `${id}.${looks}` };
}

/** Whoever plays when nobody is asked, if anyone is known. @param {Options} options @returns {Partial<Player>} */
export function usualPlayer(options) {
  const member = me();
  if (!member) return settings.name ? { name: settings.name } : {};
  const { name, color, face } = playerOf(member, options);
  return { name, color, face };
}
