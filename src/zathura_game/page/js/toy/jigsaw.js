// Cutting a picture into any number of interlocking pieces.

/** @typedef {{outline: string, x: number, y: number}} Piece its path, and its middle */

/**
 * One side of a cell, from where the pen is. `bulge` is 1, -1, or 0 for the picture's edge.
 * @param {number} dx
 * @param {number} dy
 * @param {number} bulge
 * @param {number} size of the tab
 */
function side(dx, dy, bulge, size) {
  const length = Math.hypot(dx, dy);
  if (!bulge) return `l${dx} ${dy}`;
  const step = (/** @type {number} */ along, /** @type {number} */ out) =>
    `${(dx * along + dy * out * bulge) / length} ${(dy * along - dx * out * bulge) / length}`;
  const shoulder = step((length - size) / 2, 0);
  const tab = `${step(-size * 1.1, size * 1.7)} ${step(size * 2.1, size * 1.7)} ${step(size, 0)}`;
  return `l${shoulder}c${tab}l${shoulder}`;
}

/**
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @returns {Piece[]}
 */
export function cut(count, width, height) {
  const rows = Math.max(1, Math.round(Math.sqrt((count * height) / width)));
  const columns = Math.ceil(count / rows);
  const [w, h] = [width / columns, height / rows];
  const tab = Math.min(w, h) * 0.19;
  return Array.from({ length: count }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    // Where the count does not fill the grid, the last piece takes the rest of its row.
    const cells = index === count - 1 ? columns - column : 1;
    const out = (/** @type {number} */ cell) => ((row + column + cell) % 2 ? 1 : -1);
    const along = (/** @type {(cell: number) => string} */ draw) =>
      Array.from({ length: cells }, (_, cell) => draw(cell));
    const outline = [
      `M${column * w} ${row * h}`,
      ...along((cell) => side(w, 0, row > 0 ? out(cell) : 0, tab)),
      side(0, h, column + cells < columns ? -out(0) : 0, tab),
      ...along((cell) => side(-w, 0, row < rows - 1 ? out(cell) : 0, tab)),
      side(0, -h, column > 0 ? -out(0) : 0, tab),
      "Z",
    ];
    return { outline: outline.join(""), x: (column + cells / 2) * w, y: (row + 0.5) * h };
  });
}
