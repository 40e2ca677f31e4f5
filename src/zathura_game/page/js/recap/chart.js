// A line chart over the rounds of a game. Each line has its own dashes, and its piece at the end.

import { stamp, svg } from "../shared/dom.js";
import { tr } from "../shared/words.js";

/**
 * @typedef {object} Series
 * @property {string} paint
 * @property {string} picture
 * @property {[number, number][]} points move numbers and values
 */

const [WIDTH, HEIGHT] = [420, 210];
const [LEFT, RIGHT, TOP, BOTTOM] = [76, 378, 22, 176];
const DASHES = ["none", "9 6", "0.1 6", "14 6 0.1 6", "3 6"];
const PIECE = 24;

/**
 * @param {string} label
 * @param {Series[]} series
 * @param {[number, string][]} levels the values that are named, from the bottom to the top
 * @param {number[]} rounds the move number at which each round begins
 */
export function drawChart(label, series, levels, rounds) {
  const lastMove = Math.max(1, series[0].points.at(-1)?.[0] ?? 1);
  const highest = levels[levels.length - 1][0];
  const x = (/** @type {number} */ move) => LEFT + ((RIGHT - LEFT) * move) / lastMove;
  const y = (/** @type {number} */ value) => BOTTOM - ((BOTTOM - TOP) * value) / highest;
  const every = Math.ceil(rounds.length / 7);

  const grid = levels.flatMap(([value, name]) => [
    svg("path", { class: "level", d: `M${LEFT} ${y(value)}H${RIGHT}` }),
    svg("text", { class: "side", x: LEFT - 6, y: y(value) }, name),
  ]);
  // A round in which everyone passes takes no moves, so it would share its place with the next.
  const ticks = rounds.flatMap((move, index) =>
    index % every || move === rounds[index + 1]
      ? []
      : svg("text", { x: x(move), y: BOTTOM + 20 }, String(index + 1)),
  );
  const lines = series.map(({ paint, points }, index) => {
    const d = `M${points.map(([move, value]) => `${x(move)} ${y(value)}`).join(" ")}`;
    return svg("path", { d, "stroke-dasharray": DASHES[index], class: `line paint-${paint}` });
  });

  // Pieces that would cover each other stand one above the other.
  const ends = series.map((each) => ({ ...each, at: y(each.points.at(-1)?.[1] ?? 0) }));
  ends.sort((a, b) => a.at - b.at);
  const pieces = ends.map((end, index) => {
    const lowest = BOTTOM + PIECE / 2 - (ends.length - 1 - index) * PIECE;
    end.at = Math.min(lowest, Math.max(end.at, (ends[index - 1]?.at ?? -PIECE) + PIECE));
    const transform = `translate(${RIGHT + 20} ${end.at}) scale(${PIECE / 90})`;
    return stamp(end.picture, { transform, class: `paint-${end.paint}` });
  });
  const frame = {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    class: "art chart",
    role: "img",
    "aria-label": label,
  };
  const round = svg("text", { class: "side", x: LEFT - 12, y: BOTTOM + 20 }, tr("Round"));
  return svg("svg", frame, ...grid, round, ...ticks, ...lines, ...pieces);
}
