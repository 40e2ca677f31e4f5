// Cutting the house into any number of interlocking pieces. Eight make about a room each.

/** @import { Point } from "./layers.js" */
/**
 * @typedef {object} Shape
 * @property {string} outline
 * @property {number} size its longer side
 * @property {(point: Point) => boolean} holds leaving tabs aside
 * @typedef {Point & Shape} Piece
 */

const [RIDGE, EAVES, GROUND] = [20, 126, 322];
const [MIDDLE, SPAN] = [300, 420];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 560, -10, 328];
/** The sofa, which is the last thing to go. */
export const HAVEN = { x: 440, y: GROUND };

/** @param {number} y */
function widthAt(y) {
  return SPAN * Math.min(1, (y - RIDGE) / (EAVES - RIDGE));
}

/**
 * A cut from where the pen is. Its tab is on the same side whichever way it is cut.
 * @param {number} dx
 * @param {number} dy
 * @param {number} tab its size, with a sign for its side, or 0 for none
 */
function side(dx, dy, tab) {
  const [length, size] = [Math.abs(dx + dy), Math.abs(tab)];
  if (!tab || length < size * 3) return `l${dx} ${dy}`;
  const step = (/** @type {number} */ along, /** @type {number} */ out) =>
    dx ? `${Math.sign(dx) * along} ${out}` : `${out} ${Math.sign(dy) * along}`;
  const shoulder = step((length - size) / 2, 0);
  const knob = `${step(-size * 0.9, tab * 1.6)} ${step(size * 1.9, tab * 1.6)} ${step(size, 0)}`;
  return `l${shoulder}c${knob}l${shoulder}`;
}

/** Where each row is cut. A row under the roof has fewer pieces. @param {number[]} widths @param {number} count */
function rowCuts(widths, count) {
  let [pieces, width] = [count, widths.reduce((a, b) => a + b)];
  return widths.map((each) => {
    const across = Math.max(1, Math.round((pieces * each) / width));
    pieces -= across;
    width -= each;
    return Array.from({ length: across + 1 }, (_, n) => MIDDLE + each * (n / across - 0.5));
  });
}

/**
 * @param {number} count
 * @returns {Piece[]} in the order in which they are lost: from the roof down
 */
export function cut(count) {
  const rows = Math.round(Math.sqrt(count * 0.9));
  const height = (GROUND - RIDGE) / rows;
  const tab = height * 0.17;
  const middles = Array.from({ length: rows }, (_, row) => RIDGE + (row + 0.5) * height);
  const cuts = rowCuts(middles.map(widthAt), count);
  const edges = cuts.map((xs) => [LEFT, ...xs.slice(1, -1), RIGHT]);

  /** The cut above a row, which breaks wherever either row does. @type {(row: number, from: number, to: number) => string} */
  const along = (row, from, to) => {
    if (row === 0 || row === rows) return `H${to}`;
    const stops = [...new Set([...edges[row - 1], ...edges[row]])].sort((a, b) => a - b);
    const way = Math.sign(to - from);
    let path = "";
    for (let n = stops.indexOf(from); stops[n] !== to; n += way) {
      path += side(stops[n + way] - stops[n], 0, (row + n + Math.min(way, 0)) % 2 ? tab : -tab);
    }
    return path;
  };

  const pieces = edges.flatMap((xs, row) =>
    xs.slice(1).map((right, column) => {
      const [left, y] = [xs[column], middles[row]];
      const [top, bottom] = [row ? y - height / 2 : TOP, row < rows - 1 ? y + height / 2 : BOTTOM];
      const tabAt = (/** @type {number} */ n) =>
        n % (xs.length - 1) && ((row + n) % 2 ? tab : -tab);
      const [from, to] = cuts[row].slice(column);
      return {
        outline: [
          `M${left} ${top}`,
          along(row, left, right),
          side(0, bottom - top, tabAt(column + 1)),
          along(row + 1, right, left),
          side(0, top - bottom, tabAt(column)),
          "Z",
        ].join(""),
        x: (from + to) / 2,
        y,
        size: Math.max(to - from, height),
        holds: (/** @type {Point} */ p) => left <= p.x && p.x < right && top <= p.y && p.y < bottom,
      };
    }),
  );
  const remoteness = (/** @type {Point} */ { x, y }) => Math.hypot((x - HAVEN.x) / 2.4, y - GROUND);
  return pieces.sort((a, b) => remoteness(b) - remoteness(a));
}
