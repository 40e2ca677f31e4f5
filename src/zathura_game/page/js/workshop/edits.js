// Changes that take along whatever goes with them, as a child would expect. Each says what
// that was. The validator still judges.

/** @import { DraftCard, Limits, Step, Token } from "../protocol.js" */
/** @import { Design } from "../protocol.js" */
import { listing, marked, tr, trn } from "../shared/words.js";
import { freshId } from "../shelf/editions.js";

/** @type {Record<Token, string>} */
export const TOKENS = {
  fire: marked("Fire"),
  astronaut: marked("Astronaut"),
  reprogram: marked("Reprogram"),
};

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
  const from = feature === "tsouris" ? tsourisOf(edition) : 0;
  if (from) edition.track[from - 1] = partsOf(edition, from).color;
  edition.track[space - 1] = `${color} ${feature}`.trim();
  const moved = tr("There is only one Tsouris-3, so it has left space {space}.", { space: from });
  return [...(from && from !== space ? [moved] : []), ...matchTokens(edition)];
}

/** @param {Design} edition @returns {number} 0 for none */
function tsourisOf({ track }) {
  return track.findIndex((entry) => entry.endsWith(" tsouris")) + 1;
}

/** @param {Design} edition */
export function countZSpaces(edition) {
  return edition.track.filter((entry) => entry.endsWith(" z")).length;
}

/**
 * One token for each Token space. A number that was entered is the last to give way.
 * @param {Design} edition
 * @param {Token[]} entered the latest last
 */
export function matchTokens(edition, entered = []) {
  const { tokens } = edition;
  const [before, all] = [{ ...tokens }, /** @type {Token[]} */ (Object.keys(tokens))];
  let short = countZSpaces(edition) - all.reduce((sum, kind) => sum + tokens[kind], 0);
  for (const way = Math.sign(short); short !== 0; short -= way) {
    const [kind] = all
      .filter((each) => tokens[each] + way >= 0)
      .sort((a, b) => entered.indexOf(a) - entered.indexOf(b) || way * (tokens[a] - tokens[b]));
    tokens[kind] += way;
  }
  const changed = all.filter((kind) => tokens[kind] !== before[kind]);
  const counts = changed.map((kind) =>
    tr("{kind}: {count}", { kind: tr(TOKENS[kind]), count: tokens[kind] }),
  );
  const why = tr("There is one token for each Token space. Now: {counts}.", {
    counts: listing(counts),
  });
  return changed.length ? [why] : [];
}

/** @param {DraftCard} card @returns {Step[]} */
function allSteps({ steps }) {
  return steps.flatMap((step) => [step, ...(step.options ?? []).flatMap((each) => each.steps)]);
}

/**
 * The cards whose steps have changed and whose words have not, each as it was before that.
 * @param {Design} old
 * @param {Design} now
 * @param {DraftCard[]} earlier those that had changed already
 */
export function restepped(old, now, earlier) {
  const before = new Map([...old.cards, ...earlier].map((card) => [card.id, card]));
  return now.cards.flatMap(({ id, text, steps }) => {
    const was = before.get(id);
    return was?.text === text && JSON.stringify(was.steps) !== JSON.stringify(steps) ? was : [];
  });
}

/**
 * A card that is new, or is open and has changed, comes first unless its maker has said otherwise.
 * @param {Design} old
 * @param {Design} now
 * @param {number | undefined} open its index
 */
export function bringForward(old, now, open) {
  const looksOf = (/** @type {DraftCard} */ card) => JSON.stringify({ ...card, count: 1 });
  const before = new Map(old.cards.map((card) => [card.id, card]));
  for (const [index, card] of now.cards.entries()) {
    const was = before.get(card.id);
    if (!was || (index === open && looksOf(was) !== looksOf(card))) card.first ??= true;
  }
}

/** Whatever names a space goes on naming the same one. @param {Design} edition @param {(space: number) => number} moved */
function renumber(edition, moved) {
  edition.robot_start = moved(edition.robot_start);
  edition.spiral_start = moved(edition.spiral_start);
  for (const step of edition.cards.flatMap(allSteps)) {
    if (typeof step.to === "number") step.to = moved(step.to);
  }
}

/** @param {Design} edition */
function targetsOf({ cards }) {
  return cards.flatMap(allSteps).flatMap(({ to }) => (typeof to === "number" ? to : []));
}

/** @param {Design} edition @param {() => unknown} change which adds or removes spaces */
export function changeTrack(edition, change) {
  const special = () => edition.track.filter((entry) => entry.includes(" ")).length;
  const [had, targets, robot] = [special(), targetsOf(edition).join(), edition.robot_start];
  change();
  const lost = had - special();
  return [
    lost > 0 && trn("{count} special space has gone.", "{count} special spaces have gone.", lost),
    targets !== targetsOf(edition).join() &&
      tr("Cards that fly to a space now have its new number."),
    robot !== edition.robot_start &&
      tr("The robot now starts on space {space}.", { space: edition.robot_start }),
    ...matchTokens(edition),
  ].filter((sentence) => typeof sentence === "string");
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
}

/** It grows where the road meets the spiral. @param {Design} edition @param {number} length @param {Limits} limits */
export function setLength(edition, length, limits) {
  while (edition.track.length < length) addSpace(edition, edition.spiral_start - 1);
  while (edition.track.length > length) removeSpace(edition, leastMissed(edition, limits), limits);
}

/** The plain space that is furthest from anything special. Tsouris-3 is never it. @param {Design} edition @param {Limits} limits */
function leastMissed(edition, limits) {
  const { track, robot_start, spiral_start } = edition;
  const tsouris = tsourisOf(edition);
  const named = [robot_start, spiral_start, track.length, tsouris, ...targetsOf(edition)];
  const special = [...track.keys()].filter((n) => track[n].includes(" ")).map((n) => n + 1);
  const landmarks = [0, ...new Set([...named, ...special])];
  const first = spiral_start > limits.min_spiral_start ? 1 : spiral_start + 1;
  const room = (/** @type {number} */ space) =>
    named.includes(space)
      ? -1 - Number(space === tsouris)
      : Math.min(...landmarks.map((each) => Math.abs(each - space)));
  let [best, most] = [track.length - 1, -3];
  for (let space = first; space < track.length; space++) {
    const here = room(space);
    if (here > most) [best, most] = [space, here];
  }
  return best;
}

/** An id that a person can find in the file. @param {Design} edition */
export function newCardId({ cards }) {
  const id = `card-${cards.length + 1}`;
  return cards.some((card) => card.id === id) ? `card-${freshId()}` : id;
}
