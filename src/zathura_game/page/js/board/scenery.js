// Outer space, as it is lithographed on the plate under the track.

/** @import { Layout, Point } from "./layout.js" */
import { stamp, svg } from "../shared/dom.js";
import { at, line, onDial } from "./pen.js";

/** @typedef {{left: number, top: number, width: number, height: number}} Area */

/** The first are seen once, and the others for as long as there is room. */
const RARE_SIGHTS = ["moon", "planet", "station"];
const SIGHTS = ["comet", "galaxy", "world"];
/** The distance between the dots of a halftone, and how many rows an ink takes to fade. */
const SCREEN = 11;
const FADE = 8;

/** Scatters evenly, and alike on every screen. @param {Area} area @param {number} index */
function scatter({ left, top, width, height }, index) {
  const wander = (/** @type {number} */ stride) =>
    (index * stride + 0.02 * Math.sin(index ** 2) + 1) % 1;
  return { x: left + width * wander(0.754878), y: top + height * wander(0.56984) };
}

/** @template T @param {number} count @param {(index: number) => T} make */
function times(count, make) {
  return Array.from({ length: Math.ceil(count) }, (_, index) => make(index));
}

/** Ever smaller dots. @param {(distance: number) => string} rowAt the outline, this far out */
function halftone(rowAt) {
  return times(FADE, (row) =>
    svg("path", {
      class: "dots",
      d: rowAt(row * SCREEN * 0.8),
      "stroke-width": SCREEN * (1 - row / FADE),
      "stroke-dasharray": `0 ${SCREEN}`,
      "stroke-dashoffset": ((row % 2) * SCREEN) / 2,
    }),
  );
}

/** A disc of ink that fades away. @param {Point} center @param {number} radius @param {string} ink */
function glow(center, radius, ink) {
  const circle = (/** @type {number} */ r) => `M0 ${-r}A${r} ${r} 0 1 1-.1 ${-r}`;
  const dots = halftone((distance) => circle(radius + distance));
  return svg("g", { class: ink, transform: at(center) }, svg("circle", { r: radius }), ...dots);
}

/**
 * A river of ink that climbs across the plate.
 * @param {Area} plate
 * @param {Point} through
 * @param {number} breadth
 * @param {string} ink
 */
function nebula({ left, width }, through, breadth, ink) {
  const course = (/** @type {number} */ shift) =>
    times(width / 30 + 1, (step) => {
      const along = left + step * 30 - through.x;
      const y = through.y + shift - 0.42 * along + 46 * Math.sin(along / 115);
      return { x: Math.round(through.x + along), y: Math.round(y) };
    });
  const banks = [-1, 1].flatMap((side) =>
    halftone((distance) => line(course(side * (breadth + distance)))),
  );
  const d = line([...course(-breadth), ...course(breadth).reverse()]);
  return svg("g", { class: ink }, svg("path", { d }), ...banks);
}

/** @param {Point} center @param {number} count @param {number} reach @param {string} ink */
function rays(center, count, reach, ink) {
  const wedge = (/** @type {number} */ ray) =>
    `${line([onDial(ray / count, reach), onDial((ray + 0.5) / count, reach)])}L0 0Z`;
  return svg("path", { class: ink, transform: at(center), d: times(count, wedge).join("") });
}

/** @param {Point} center @param {number[]} radii of its points, in turn @param {string} ink */
function corona(center, radii, ink) {
  const count = 14 * radii.length;
  const points = times(count, (index) => onDial(index / count, radii[index % radii.length]));
  return svg("path", { class: ink, transform: at(center), d: line(points) });
}

/** @param {Area} plate */
function stars(plate) {
  const count = (plate.width * plate.height) / 3800;
  const specks = times(count, (index) => `${line([scatter(plate, index)])}h.1`);
  const sparkles = times(count / 5, (index) => {
    const transform = at(scatter(plate, index + 5000), 0.5 + (index % 4) * 0.28);
    return stamp("sparkle", { class: index % 3 ? "cream" : "yellow", transform });
  });
  return [svg("path", { class: "specks", d: specks.join("") }), ...sparkles];
}

/** Far-off things, each in the emptiest place that is left. @param {Layout} layout @param {Area} view */
function sights({ spaces, zathura, bridge }, view) {
  const step = Math.max(14, Math.max(view.width, view.height) / 80);
  const places = times(view.width / step, (column) =>
    times(view.height / step, (row) => {
      const [x, y] = [column * step, row * step];
      const room = 14 + Math.min(x, y, view.width - x, view.height - y);
      return { x: view.left + x, y: view.top + y, room };
    }),
  ).flat();
  const take = (/** @type {Point} */ { x, y }, /** @type {number} */ radius) => {
    for (const place of places) {
      // Math.hypot would be most of the time that a board takes to print.
      const far = Math.sqrt((place.x - x) ** 2 + (place.y - y) ** 2);
      place.room = Math.min(place.room, far - radius);
    }
  };
  for (const [space, point] of spaces.entries()) take(point, space ? 36 : 120);
  for (const { x, y } of bridge) take({ x, y: y + 50 }, 40);
  take(zathura, 180);
  return times((view.width * view.height) / 125_000, (index) => {
    const best = { ...places.reduce((a, b) => (b.room > a.room ? b : a)) };
    if (best.room < 26) return [];
    take(best, best.room + 130);
    const transform = at(best, Math.min(2.2, best.room / 40));
    return [stamp(`far-${RARE_SIGHTS[index] ?? SIGHTS[index % SIGHTS.length]}`, { transform })];
  }).flat();
}

/** Scratches, and chips in the paint. @param {Area} plate */
function wear(plate) {
  return times((plate.width * plate.height) / 50_000, (index) => {
    const place = at(scatter(plate, index * 3 + 9000), 0.7 + (index % 3) * 0.3);
    const transform = `${place} rotate(${index * 67})`;
    return index % 2
      ? svg("path", { class: "scratch", transform, d: "M0 0q30-7 64-4M12 5q18-4 34-3M70-3h9" })
      : svg("path", {
          class: "chip",
          transform,
          d: "M0 0l5-3 4 2 6-1-2 5-5 1-3 3-1-4ZM19 1l3-1v3Z",
        });
  });
}

/**
 * @param {Layout} layout
 * @param {number} shape the window's width over its height
 */
export function drawScenery(layout, shape) {
  const { zathura, spaces, spiral } = layout;
  const around = (/** @type {number} */ width, /** @type {number} */ height) => ({
    left: (layout.width - width) / 2,
    top: (layout.height - height) / 2,
    width,
    height,
  });
  const view = around(
    Math.max(layout.width, layout.height * shape),
    Math.max(layout.height, layout.width / shape),
  );
  // The print runs on past the view, for a window that has changed a little.
  const plate = around(view.width * 1.4, view.height * 1.4);
  const { left: x, top: y, width, height } = plate;
  const reach = Math.hypot(spiral[0].x - zathura.x, spiral[0].y - zathura.y);
  const rivers = times(layout.height / 900, (index) => {
    const through = {
      x: layout.width * 0.72,
      y: layout.height * 0.52 + (index % 2 ? -900 : 900) * Math.ceil(index / 2),
    };
    return [nebula(plate, through, 120, "night"), nebula(plate, through, 22, "violet")];
  });
  return svg(
    "svg",
    { class: "scenery", x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` },
    svg("rect", { class: "teal", x, y, width, height }),
    rays(zathura, 30, width + height, "sea-green"),
    ...rivers.flat(),
    glow(spaces[0], 135, "mint"),
    rays(spaces[0], 18, 135, "cream"),
    glow(zathura, reach + 30, "night"),
    ...stars(plate),
    glow(zathura, reach - 45, "wine"),
    corona(zathura, [reach + 92, 120, reach + 20, 120], "red"),
    corona(zathura, [reach - 8, 100, reach - 50, 100], "orange"),
    corona(zathura, [152, 98, 128, 98], "yellow"),
    svg("circle", { class: "night", transform: at(zathura), r: 97 }),
    ...sights(layout, view),
    ...wear(plate),
  );
}
