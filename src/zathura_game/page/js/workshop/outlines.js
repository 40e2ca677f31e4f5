// From a finger's path, or a tap with the paint pot, to a few points.

/** @import { Point } from "../cards/drawings.js" */
import { HEIGHT, PENS, pathOf, pointsIn, SCALE, WIDTH } from "../cards/drawings.js";
import { html } from "../shared/dom.js";

// Paint is poured on a coarser grid, and does not leak through a gap of a few of its cells.
const CELL = 2;
const [ACROSS, DOWN] = [WIDTH / CELL, HEIGHT / CELL];
const GAP = 4;

/** Ramer, Douglas and Peucker's way. @param {Point[]} points @returns {Point[]} */
export function simplified(points, tolerance = 1.3) {
  if (points.length < 3) return points;
  const [[x0, y0], [x1, y1]] = [points[0], points[points.length - 1]];
  const [dx, dy] = [x1 - x0, y1 - y0];
  const away = points.map(([x, y]) => {
    const along = Math.max(
      0,
      Math.min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0),
    );
    return Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
  });
  const at = away.indexOf(Math.max(...away));
  if (away[at] <= tolerance) return [points[0], points[points.length - 1]];
  const [before, after] = [points.slice(0, at + 1), points.slice(at)];
  return [...simplified(before, tolerance), ...simplified(after, tolerance).slice(1)];
}

/** Whether each cell has a line on it. @param {string[]} marks */
function wallsOf(marks) {
  const canvas = html("canvas", { width: ACROSS, height: DOWN });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(SCALE / CELL, SCALE / CELL);
  pen.lineCap = pen.lineJoin = "round";
  for (const mark of marks.filter((each) => each[0] === "L")) {
    pen.lineWidth = PENS[Number(mark[2])] + GAP;
    pen.stroke(new Path2D(pathOf(pointsIn(mark.slice(3)))));
  }
  const { data } = pen.getImageData(0, 0, ACROSS, DOWN);
  return (/** @type {number} */ cell) => data[4 * cell + 3] > 127;
}

/** @param {number} cell */
function besides(cell) {
  const x = cell % ACROSS;
  const four = [
    cell - ACROSS,
    x < ACROSS - 1 ? cell + 1 : -1,
    cell + ACROSS,
    x > 0 ? cell - 1 : -1,
  ];
  return four.map((each) => (each < ACROSS * DOWN ? each : -1));
}

/**
 * The outlines of the patch that a point lies in, with its holes. On a line there are none.
 * @param {string[]} marks
 * @param {Point} point
 * @returns {Point[][] | "ground"}
 */
export function patchAt(marks, [x, y]) {
  const isWall = wallsOf(marks);
  const start = Math.floor(y / CELL) * ACROSS + Math.floor(x / CELL);
  if (isWall(start)) return [];
  const patch = new Set([start]);
  for (const cell of patch) {
    for (const next of besides(cell)) if (next >= 0 && !isWall(next)) patch.add(next);
  }
  const corners = [0, ACROSS - 1, ACROSS * (DOWN - 1), ACROSS * DOWN - 1];
  if (corners.filter((cell) => patch.has(cell)).length > 2) return "ground";
  // On under the lines, so that no ground shows between.
  for (let step = 0; step < GAP; step++) {
    for (const next of [...patch].flatMap(besides)) if (next >= 0 && isWall(next)) patch.add(next);
  }
  return outlinesOf(patch)
    .map((each) => simplified(each, 1.5 * CELL))
    .filter(({ length }) => length > 3);
}

/** @param {Set<number>} patch */
function outlinesOf(patch) {
  /** The cells' open sides, clockwise, by the corner that each starts from. @type {Map<string, Point[]>} */
  const sides = new Map();
  for (const cell of patch) {
    const [x, y] = [(cell % ACROSS) * CELL, Math.floor(cell / ACROSS) * CELL];
    /** @type {Point[]} */
    const corners = [
      [x, y],
      [x + CELL, y],
      [x + CELL, y + CELL],
      [x, y + CELL],
    ];
    for (const [side, next] of besides(cell).entries()) {
      const from = String(corners[side]);
      if (!patch.has(next)) sides.set(from, [...(sides.get(from) ?? []), corners[(side + 1) % 4]]);
    }
  }
  return [...sides.values()].map((ends) => {
    const outline = [];
    for (let at = ends.pop(); at; at = sides.get(String(at))?.pop()) outline.push(at);
    return outline;
  });
}
