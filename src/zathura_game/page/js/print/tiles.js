// Sharing a board out among sheets. Lengths are the board's own, unless they say mm.

/** @import { Layout, Point } from "../board/layout.js" */
/** @import { Edition } from "../protocol.js" */
import { layOut } from "../board/layout.js";

/** @typedef {Point & {number: number, upright: boolean}} Mark on the seam between two tiles */
/** @typedef {Point & {column: number, row: number}} Tile */
/**
 * @typedef {object} Tiling
 * @property {Layout} layout
 * @property {number} scale mm to a unit
 * @property {number} columns
 * @property {number} rows
 * @property {number} width of a tile, from seam to seam, as is the height
 * @property {number} height
 * @property {Tile[]} tiles by their top left corners, in reading order
 * @property {Mark[]} marks
 */

/** How far a sheet's print runs on past each seam. */
export const OVERLAP_MM = 8;
// At the least, a space is as wide as a stand-up ship.
const SCALE = { least: 0.36, most: 0.5 };
const SHAPES = [0.6, 0.75, 0.9, 1, 1.15, 1.3, 1.5, 1.75, 2, 2.4];
const MARK_PLACES = [
  [0.2, 0.1, 0.15, 0.25, 0.3, 0.35],
  [0.8, 0.9, 0.85, 0.75, 0.7, 0.65],
];
const CLEAR = 70;

/**
 * On as few sheets as will do, and then as large as fits them.
 * @param {Edition} edition
 * @param {number} widthMm of the drawing on a sheet, as is the height
 * @param {number} heightMm
 * @returns {Tiling}
 */
export function tile(edition, widthMm, heightMm) {
  const [across, down] = [widthMm - 2 * OVERLAP_MM, heightMm - 2 * OVERLAP_MM];
  const [{ layout, columns, rows, scale }] = SHAPES.map((shape) => {
    const layout = layOut(edition, shape);
    const columns = Math.ceil((layout.width * SCALE.least) / across);
    const rows = Math.ceil((layout.height * SCALE.least) / down);
    const fits = [(columns * across) / layout.width, (rows * down) / layout.height];
    return { layout, columns, rows, scale: Math.min(SCALE.most, ...fits) };
  }).sort((a, b) => a.columns * a.rows - b.columns * b.rows || b.scale - a.scale);

  const [width, height] = [across / scale, down / scale];
  const [left, top] = [(layout.width - columns * width) / 2, (layout.height - rows * height) / 2];
  const tiles = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return { column, row, x: left + column * width, y: top + row * height };
  });
  const marks = tiles
    .flatMap(({ column, row, x, y }) => [
      ...(column ? along(layout, (part) => ({ x, y: y + part * height, upright: true })) : []),
      ...(row ? along(layout, (part) => ({ x: x + part * width, y, upright: false })) : []),
    ])
    .map((mark, index) => ({ ...mark, number: index + 1 }));
  return { layout, scale, columns, rows, width, height, tiles, marks };
}

/**
 * A place near each end of a seam, clear of the spaces if it can be.
 * @param {Layout} layout
 * @param {(part: number) => Omit<Mark, "number">} pointAt
 */
function along({ spaces, zathura }, pointAt) {
  const gap = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a.x - b.x, a.y - b.y);
  const room = (/** @type {Point} */ point) =>
    Math.min(
      CLEAR,
      ...[spaces[0], zathura].map((planet) => gap(point, planet) - CLEAR),
      ...spaces.map((space) => gap(point, space)),
    );
  return MARK_PLACES.map((parts) => parts.map(pointAt).sort((a, b) => room(b) - room(a))[0]);
}
