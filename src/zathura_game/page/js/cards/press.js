// Printing plain drawings as a lithograph: off register, shaded with dots, and edged with light.

import { svg } from "../shared/dom.js";

const INK = "#1b2140";
const PAPER = "#fdf6e0";
const KEY_LINE = 2.5;
// It keeps the drawings' names apart from the page's own.
const PREFIX = "kit-";
const DOTS = { fill: `url(#${PREFIX}halftone)`, stroke: "none" };

/** @type {Map<string, SVGElement>} */
const drawings = new Map();
/** The drawings that have been printed. The rest would only slow every restyling of the page. */
const plates = svg("defs", {}, halftone());
// Not display: none, under which patterns and clip paths do not work.
const kit = svg("svg", { class: "card-kit", width: 0, height: 0, "aria-hidden": "true" }, plates);
let clips = 0;

/** @param {Element} sheet */
export function stock(sheet) {
  for (const drawing of sheet.children) {
    if (drawing instanceof SVGGElement) drawings.set(drawing.id, drawing);
  }
}

/** A drawing of the kit's, if it has come. @param {string} name */
export function drawingOf(name) {
  return drawings.get(name);
}

/** Put a drawing in the page, with all that it is made of. @param {Element} drawing */
function makePlate(drawing) {
  if (drawing.parentNode === plates) return;
  drawing.id = PREFIX + drawing.id;
  plates.append(inked(drawing));
}

/** @param {Element} drawing */
function inked(drawing) {
  for (const use of drawing.querySelectorAll("use")) {
    const name = use.href.baseVal.slice(1);
    const piece = drawingOf(name);
    if (!piece) continue;
    makePlate(piece);
    use.setAttribute("href", `#${PREFIX}${name}`);
  }
  for (const shape of drawing.querySelectorAll(".dots")) shape.replaceWith(copy(shape, DOTS));
  for (const shape of drawing.querySelectorAll(".tube")) shape.replaceWith(...tube(shape));
  for (const shape of drawing.querySelectorAll(".solid")) {
    shape.replaceWith(...solid(shape, `${PREFIX}clip-${clips++}`));
  }
  return drawing;
}

/** @param {Element} drawing @param {string} viewBox */
export function print(drawing, viewBox) {
  makePlate(drawing);
  return proof(svg("use", { href: `#${drawing.id}` }), viewBox);
}

/** Of a drawing that is shown once, and needs no plate. @param {Element} drawing @param {string} viewBox */
export function proof(drawing, viewBox) {
  if (!kit.isConnected) document.body.append(kit);
  const pen = {
    fill: "none",
    stroke: INK,
    "stroke-width": KEY_LINE,
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
  };
  const frame = { viewBox, width: "100%", height: "100%", "aria-hidden": "true" };
  return svg("svg", frame, svg("g", pen, inked(drawing)));
}

function halftone() {
  const screen = { width: 3, height: 3, patternTransform: "rotate(45)" };
  return svg(
    "pattern",
    { id: "halftone", patternUnits: "userSpaceOnUse", ...screen },
    svg("circle", { cx: 1.5, cy: 1.5, r: 0.85, fill: INK, "fill-opacity": 0.4 }),
  );
}

/** A line with an outline: an arm, a rope, a noodle. @param {Element} shape */
function tube(shape) {
  const width = Number(shape.getAttribute("stroke-width")) + 2 * KEY_LINE - 0.5;
  return [copy(shape, { stroke: INK, "stroke-width": width }), copy(shape)];
}

/**
 * Dots all over, then the ink again a little up and left, which leaves a crescent of shade.
 * @param {Element} shape
 * @param {string} clip
 */
function solid(shape, clip) {
  const light = { fill: "none", stroke: PAPER, "stroke-width": 1.6, "stroke-opacity": 0.75 };
  return [
    svg("clipPath", { id: clip }, copy(shape)),
    copy(shape, { stroke: "none", transform: "translate(1.9 1.7)" }),
    copy(shape, { stroke: "none" }),
    copy(shape, DOTS),
    svg(
      "g",
      { "clip-path": `url(#${clip})` },
      copy(shape, { stroke: "none", transform: "translate(-6 -6)" }),
      copy(shape, { ...light, transform: "translate(1.5 1.5)" }),
    ),
    copy(shape, { fill: "none" }),
  ];
}

/**
 * @param {Element} shape
 * @param {Record<string, string | number>} changes
 */
function copy(shape, changes = {}) {
  const twin = /** @type {Element} */ (shape.cloneNode());
  twin.removeAttribute("class");
  for (const [name, value] of Object.entries(changes)) twin.setAttribute(name, String(value));
  return twin;
}
