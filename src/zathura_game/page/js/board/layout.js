// Where every space lies, for any edition: rows that wind up from Earth, a bridge, and the spiral.
// The track is worked out backwards, from Zathura at 0,0. One unit is the step between spaces.

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Layout in pixels, from the top left corner
 * @property {number} width
 * @property {number} height
 * @property {Point[]} spaces by position, so that Earth is first
 * @property {Point} zathura
 * @property {Point[]} road from Earth to the start of the spiral
 * @property {Point[]} spiral from there to the final space
 * @property {Point[]} bridge the part of the road that is a bridge
 */

export const STEP = 72;
export const PLANET_RADIUS = 1.2;

const INNER_RADIUS = PLANET_RADIUS + 0.6;
const SPIRAL_PITCH = 1.5;
const MIN_ROW_GAP = 1.9;
const MAX_BEND = 0.8 * MIN_ROW_GAP;
const CLEARANCE = 1.7;
const EARTH_STEP = 1.7;
const TSOURIS_STEP = 1.35;
const BRIDGE = { from: 0.4, to: 5.4, rise: 0.45 };
const MIN_BRIDGE = 3.4;
const FINE = 0.1;

/** @param {Point} a @param {Point} b */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** @param {Point[]} path */
function lengthOf(path) {
  return path.reduce((sum, point, i) => (i ? sum + distance(path[i - 1], point) : 0), 0);
}

/**
 * The points that lie these steps apart along a path, stretched to span all of it.
 * @param {Point[]} path
 * @param {number[]} steps
 */
function spread(path, steps) {
  const stretch = lengthOf(path) / steps.reduce((sum, step) => sum + step, 0);
  const points = [path[0]];
  let index = 0;
  let owed = 0;
  for (const step of steps) {
    for (owed += step * stretch; owed > FINE / 4 && index < path.length - 1; index++) {
      owed -= distance(path[index], path[index + 1]);
    }
    points.push(path[index]);
  }
  return points;
}

/**
 * From the final space outwards, ending at the top and heading right.
 * @param {number} length
 */
function spiralPath(length) {
  const radiusAt = (/** @type {number} */ angle) =>
    INNER_RADIUS + (SPIRAL_PITCH * angle) / (2 * Math.PI);
  const angles = [0];
  for (let angle = 0; angles.length <= (length / FINE) * 4; angles.push(angle)) {
    angle += FINE / 4 / radiusAt(angle);
  }
  const turn = -Math.PI / 2 - angles[angles.length - 1];
  return angles.map((angle) => ({
    x: radiusAt(angle) * Math.cos(angle + turn),
    y: radiusAt(angle) * Math.sin(angle + turn),
  }));
}

/** @param {Point[]} points @param {number} margin */
function boundsOf(points, margin) {
  const least = (/** @type {(point: Point) => number} */ measure) =>
    points.reduce((best, point) => Math.min(best, measure(point)), Infinity) - margin;
  return {
    left: least(({ x }) => x),
    top: least(({ y }) => y),
    right: -least(({ x }) => -x),
    bottom: -least(({ y }) => -y),
  };
}

/** @typedef {{y: number, from: number, to: number}} Row */

/**
 * The straight rows, from the bridge down. They keep beside the spiral until they are below it.
 * @param {ReturnType<typeof boundsOf>} spiral
 * @param {number} top
 * @param {number} count
 * @param {number} right
 * @returns {Row[]}
 */
function rowsOf(spiral, top, count, right) {
  const depth = spiral.bottom + CLEARANCE - top;
  // An odd number, so that the first row below the spiral is one that runs left, under it.
  const beside = Math.max(1, 2 * Math.floor((depth / MIN_ROW_GAP - 1) / 2) + 1);
  const gap = Math.min(depth / beside, 2 * MAX_BEND);
  const leftEnd = (/** @type {number} */ row) =>
    row * gap < depth - FINE ? spiral.right + CLEARANCE + gap / 2 : spiral.left + 0.7;
  return Array.from({ length: count }, (_, row) => ({
    y: top + row * gap,
    from: row % 2 ? right : row && leftEnd(row - 1),
    to: row % 2 ? leftEnd(row) : right,
  }));
}

/**
 * For a narrow board: after the bridge, the road drops past the spiral and winds beneath it.
 * @type {typeof rowsOf}
 */
function rowsBeneath(spiral, top, count, right) {
  const left = spiral.left + 0.7;
  return Array.from({ length: count }, (_, row) => ({
    y: row ? spiral.bottom + CLEARANCE + (row - 1) * MIN_ROW_GAP : top,
    from: row % 2 ? right : row && left,
    to: row % 2 ? left : right,
  }));
}

/** How the road gets down from a row: two bends, and a straight drop. @param {Row[]} rows @param {number} row */
function turnAfter(rows, row) {
  const gap = (rows[row + 1] ?? rows[row]).y - rows[row].y;
  const radius = Math.min(gap / 2, MAX_BEND);
  return { radius, drop: gap - 2 * radius };
}

/** @param {Row} row @param {number} index */
function spanOf({ from, to }, index) {
  return index % 2 ? from - to : to - from;
}

/** @param {Row[]} rows */
function roadPath(rows) {
  /** @type {Point[]} */
  const path = [];
  for (const [index, { y, from, to }] of rows.entries()) {
    const span = Math.abs(to - from);
    const waves = Math.floor(span / 5);
    for (let t = 0; t < 1; t += FINE / 4 / span) {
      const x = from + (to - from) * t;
      const wave = 0.24 * Math.sin(Math.PI * t) * Math.sin(2 * Math.PI * waves * t);
      path.push({ x, y: y + (index ? wave : -bridgeRise(x, to)) });
    }
    const { radius, drop } = turnAfter(rows, index);
    const bend = (Math.PI / 2) * radius;
    for (let gone = 0; gone < 2 * bend + drop; gone += FINE / 4) {
      const dropped = Math.max(0, Math.min(drop, gone - bend));
      const angle = (gone - dropped) / radius;
      const bulge = radius * Math.sin(angle) * (index % 2 ? -1 : 1);
      path.push({ x: to + bulge, y: y + dropped + radius - radius * Math.cos(angle) });
    }
  }
  return path;
}

/** @param {number} x @param {number} rowEnd */
function bridgeRise(x, rowEnd) {
  const t = (x - BRIDGE.from) / (Math.min(BRIDGE.to, rowEnd) - BRIDGE.from);
  return t > 0 && t < 1 ? BRIDGE.rise * Math.sin(Math.PI * t) ** 2 : 0;
}

/**
 * The rows that hold a road of this length and make the best-shaped board.
 * @param {Point[]} spiral
 * @param {number} length
 * @param {number} shape
 */
function bestRows(spiral, length, shape) {
  const around = boundsOf([...spiral, { x: -0.8, y: 0.8 }, { x: 0.8, y: 0.8 }], 0);
  const top = spiral[spiral.length - 1].y;
  let best = { rows: rowsOf(around, top, 1, length), misfit: Infinity };
  for (const arrange of [rowsOf, rowsBeneath]) {
    const narrowest =
      arrange === rowsOf ? 0 : Math.max(MIN_BRIDGE, around.right + CLEARANCE - MAX_BEND);
    for (let count = 1; ; count++) {
      // The road grows by `count` for each unit of width, so one trial width gives the right one.
      const trial = arrange(around, top, count, 0);
      const fixed = trial.reduce((sum, row, index) => {
        const { radius, drop } = turnAfter(trial, index);
        return sum + spanOf(row, index) + Math.PI * radius + drop;
      }, 0);
      const right = (length - fixed) / count;
      const rows = arrange(around, top, count, right);
      if (right < narrowest || rows.some((row, index) => spanOf(row, index) < 1.5)) break;
      const width = Math.max(right + turnAfter(rows, 0).radius, around.right) - around.left + 2;
      const height = Math.max(rows[count - 1].y, around.bottom) - top + 2;
      const misfit = Math.max(width / shape, height);
      if (misfit < best.misfit) best = { rows, misfit };
    }
  }
  return best.rows;
}

/**
 * @param {{track: string[], spiral_start: number}} edition
 * @param {number} shape the width to aim for, over the height
 * @returns {Layout}
 */
export function layOut({ track, spiral_start }, shape = 2) {
  const spiralSteps = Array(track.length - spiral_start).fill(1);
  const spiral = spiralPath(spiralSteps.length);

  const tsouris = track.findIndex((space) => space.endsWith("tsouris")) + 1;
  const roadSteps = Array.from({ length: spiral_start }, (_, i) => {
    const space = spiral_start - i; // this step leads back from here
    const wide = tsouris && (space === tsouris || space === tsouris + 1) ? TSOURIS_STEP : 1;
    return space === 1 ? EARTH_STEP + wide - 1 : wide;
  });
  const rows = bestRows(
    spiral,
    roadSteps.reduce((sum, step) => sum + step),
    shape,
  );
  const road = roadPath(rows);

  const spaces = [...spread(spiral, spiralSteps), ...spread(road, roadSteps).slice(1)].reverse();
  const planets = [spaces[0], { x: 0, y: 0 }].flatMap(({ x, y }) => [
    { x: x - 0.6, y: y - 0.6 },
    { x: x + 0.6, y: y + 0.6 },
  ]);
  const bounds = boundsOf([...spaces, ...planets], 0.9);
  const place = (/** @type {Point} */ { x, y }) => ({
    x: Math.round((x - bounds.left) * STEP * 10) / 10,
    y: Math.round((y - bounds.top) * STEP * 10) / 10,
  });
  const outline = (/** @type {Point[]} */ path) =>
    path
      .filter((_, i) => i % 6 === 0 || i === path.length - 1)
      .map(place)
      .reverse();
  const bridgeEnd = Math.min(BRIDGE.to, rows[0].to);
  const pastBridge = road.findIndex(({ x }) => x >= bridgeEnd - FINE);
  return {
    width: Math.round((bounds.right - bounds.left) * STEP),
    height: Math.round((bounds.bottom - bounds.top) * STEP),
    spaces: spaces.map(place),
    zathura: place({ x: 0, y: 0 }),
    road: outline(road),
    spiral: outline(spiral),
    bridge: outline(road.slice(0, pastBridge).filter(({ x }) => x >= BRIDGE.from)),
  };
}
