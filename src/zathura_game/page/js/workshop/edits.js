// Changes that take along whatever goes with them, as a child would expect. The validator still judges.

/** @import { DraftCard, Limits, Step, Token } from "../protocol.js" */
/** @import { Design } from "../protocol.js" */
import { freshId } from "../shelf/editions.js";

/** @param {Design} edition @param {number} space */
export function partsOf(edition, space) {
  const [color, feature = ""] = edition.track[space - 1].split(" ");
  return { color, feature };
}

/**
 * There is one Tsouris-3, so it moves here.
 * @param {Design} edition
 * @param {number} space
 * @param {string} color
 * @param {string} feature
 */
export function setSpace(edition, space, color, feature) {
  if (feature === "tsouris")
    edition.track = edition.track.map((each) => each.replace(" tsouris", ""));
  edition.track[space - 1] = `${color} ${feature}`.trim();
  matchTokens(edition);
}

/** @param {Design} edition */
export function countZSpaces(edition) {
  return edition.track.filter((entry) => entry.endsWith(" z")).length;
}

/** One token for each Z space. @param {Design} edition @param {Token} [fixed] a kind to leave alone */
export function matchTokens(edition, fixed) {
  const { tokens } = edition;
  const all = /** @type {Token[]} */ (Object.keys(tokens));
  const free = all.filter((kind) => kind !== fixed);
  let short = countZSpaces(edition) - all.reduce((sum, kind) => sum + tokens[kind], 0);
  for (const way = Math.sign(short); short !== 0; short -= way) {
    const [kind] = free.sort((one, other) => way * (tokens[one] - tokens[other]));
    tokens[kind] += way;
  }
}

/** @param {DraftCard} card @returns {Step[]} */
function allSteps({ steps }) {
  return steps.flatMap((step) => [step, ...(step.options ?? []).flatMap((each) => each.steps)]);
}

/** Whatever names a space goes on naming the same one. @param {Design} edition @param {(space: number) => number} moved */
function renumber(edition, moved) {
  edition.robot_start = moved(edition.robot_start);
  edition.spiral_start = moved(edition.spiral_start);
  for (const step of edition.cards.flatMap(allSteps)) {
    if (typeof step.to === "number") step.to = moved(step.to);
  }
}

/** @param {Design} edition @param {number} after */
export function addSpace(edition, after) {
  edition.track.splice(after, 0, partsOf(edition, Math.max(1, after - 2)).color);
  renumber(edition, (space) => (space > after ? space + 1 : space));
}

/** @param {Design} edition @param {number} gone @param {Limits} limits */
export function removeSpace(edition, gone, limits) {
  edition.track.splice(gone - 1, 1);
  renumber(edition, (space) => Math.min(edition.track.length, space > gone ? space - 1 : space));
  edition.spiral_start = Math.max(edition.spiral_start, limits.min_spiral_start);
  if (edition.robot_start === edition.spiral_start) edition.robot_start -= 1;
  matchTokens(edition);
}

/** The road grows or shrinks where it meets the spiral. @param {Design} edition @param {number} length @param {Limits} limits */
export function setLength(edition, length, limits) {
  while (edition.track.length < length) addSpace(edition, edition.spiral_start - 1);
  while (edition.track.length > length) {
    const roadIsLong =
      edition.spiral_start > Math.max(limits.min_spiral_start, edition.track.length / 2);
    removeSpace(edition, (roadIsLong ? edition.spiral_start : edition.track.length) - 1, limits);
  }
}

/** An id that a person can find in the file. @param {Design} edition */
export function newCardId({ cards }) {
  const id = `card-${cards.length + 1}`;
  return cards.some((card) => card.id === id) ? `card-${freshId()}` : id;
}
