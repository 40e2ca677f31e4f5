// A child's drawing, printed like our own cards. editions/drawings.py has checked its marks.

import { drawPerson, looksOf } from "../crew/looks.js";
import { loadArt } from "../house/layers.js";
import { svg } from "../shared/dom.js";
import { fetchKit } from "./kit.js";
import { print } from "./press.js";

/** @typedef {[x: number, y: number]} Point on a sheet of 480 by 360 */

// Stored drawings rely on the order of these four lists.
export const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const INKS = [
  "#1b2140",
  "#fdf6e0",
  "#ee5040",
  "#f07f1e",
  "#f7c63c",
  "#62bf55",
  "#1f8a80",
  "#4ea3f0",
  "#b088ee",
  "#f78cc0",
  "#8a5226",
  "#a9b2bb",
];
export const STAMPS = [
  "zorgon",
  "robot",
  "zorgon-ship",
  "rocket-empty",
  "house",
  "dog",
  "cat",
  "cow",
  "duck",
  "whale",
  "teddy",
  "alien",
  "grandma",
  "meteor",
  "earth",
  "star",
  "heart",
];
export const PENS = [2.5, 5, 11];
const STAMP_SCALES = [0.3, 0.5, 0.8];

export const [WIDTH, HEIGHT] = [480, 360];
// A picture is 160 by 120.
export const SCALE = 3;
const PLAIN_GROUND = "G7";

/** @param {string} text three digits for each @returns {Point[]} */
export function pointsIn(text) {
  return (text.match(/.../g) ?? []).map((digits) => {
    const number = [...digits].reduce((sum, each) => sum * DIGITS.length + DIGITS.indexOf(each), 0);
    return [number % WIDTH, Math.floor(number / WIDTH)];
  });
}

/** @param {Point[]} points */
export function spell(points) {
  const base = DIGITS.length;
  const within = (/** @type {number} */ n, /** @type {number} */ size) =>
    Math.max(0, Math.min(size - 1, Math.round(n)));
  const numbers = points.map(([x, y]) => within(y, HEIGHT) * WIDTH + within(x, WIDTH));
  return numbers
    .map((n) =>
      [n / base ** 2, n / base, n].map((part) => DIGITS[Math.floor(part) % base]).join(""),
    )
    .join("");
}

/** A lone point makes a dot. @param {Point[]} points */
export function pathOf(points) {
  return `M${points.map((point) => point.map((n) => (n / SCALE).toFixed(1))).join(" ")}h.01`;
}

/** @param {string} mark */
function inkOf(mark) {
  return INKS[DIGITS.indexOf(mark[1])];
}

/** @param {string} mark a stamp or a face */
function drawStamp(mark) {
  const [[x, y]] = pointsIn(mark.slice(3, 6));
  const transform = `translate(${x / SCALE} ${y / SCALE}) scale(${STAMP_SCALES[Number(mark[2])]})`;
  const name = STAMPS[DIGITS.indexOf(mark[1])];
  if (mark[0] === "S") {
    return svg("g", { transform, color: INKS[2] }, name && svg("use", { href: `#${name}` }));
  }
  const person = drawPerson(looksOf({ face: `.${mark.slice(6)}` }), "", "cheering");
  person.setAttribute("transform", "translate(0 48) scale(1.15)");
  return svg("g", { transform, color: inkOf(mark) }, person);
}

/**
 * The fills lie under the lines. Strokes of one pen, one after another, share an outline, so that
 * a scribble becomes a patch of ink.
 * @param {string[]} marks
 */
export function drawMarks(marks, withGround = true) {
  const color = inkOf(marks.findLast((mark) => mark[0] === "G") ?? PLAIN_GROUND);
  const ground = [svg("use", { href: "#ground", color }), svg("use", { href: "#rays" })];
  const drawing = svg("g", {}, ...(withGround ? ground : []));
  for (const mark of marks.filter((each) => each[0] === "F")) {
    const d = mark
      .slice(2)
      .split("-")
      .map((outline) => `${pathOf(pointsIn(outline))}Z`)
      .join("");
    const holes = { "fill-rule": "evenodd", "clip-rule": "evenodd" };
    drawing.append(svg("path", { class: "solid", d, fill: inkOf(mark), stroke: "none", ...holes }));
  }
  let [pen, line] = ["", svg("path")];
  for (const mark of marks.filter((each) => "LSP".includes(each[0]))) {
    if (mark[0] !== "L") drawing.append(drawStamp(mark));
    else {
      const look = { stroke: inkOf(mark), "stroke-width": PENS[Number(mark[2])], d: "" };
      if (!mark.startsWith(pen || "?"))
        drawing.append((line = svg("path", { class: mark[1] !== "0" && "tube", ...look })));
      line.setAttribute("d", line.getAttribute("d") + pathOf(pointsIn(mark.slice(3))));
    }
    pen = mark.slice(0, 3);
  }
  return drawing;
}

/** @type {Map<string, Element>} */
const plates = new Map();

/** @param {string} drawing @param {boolean} withGround */
async function plateOf(drawing, withGround) {
  await Promise.all([fetchKit(), /(^| )P/.test(drawing) && loadArt()]);
  const key = `${withGround} ${drawing}`;
  const plate = plates.get(key) ?? drawMarks(drawing.split(" "), withGround);
  plate.id ||= `drawing-${plates.size}`;
  plates.set(key, plate);
  return plate;
}

/** @param {string} drawing */
export async function printDrawing(drawing) {
  return print(await plateOf(drawing, true), "0 0 160 120");
}

/** Cut out of its ground, to come to the house. @param {string} drawing */
export async function cutOutDrawing(drawing) {
  const spots = drawing.split(" ").flatMap((mark) => {
    if (!"LSP".includes(mark[0])) return [];
    const isLine = mark[0] === "L";
    const reach = isLine ? PENS[Number(mark[2])] : 50 * STAMP_SCALES[Number(mark[2])];
    const points = pointsIn(mark.slice(3, isLine ? undefined : 6));
    return points.flatMap(([x, y]) =>
      [-reach, reach].map((far) => [x / SCALE + far, y / SCALE + far]),
    );
  });
  if (!spots.length) return undefined;
  const [left, top] = [0, 1].map((axis) => Math.min(...spots.map((spot) => spot[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...spots.map((spot) => spot[axis])));
  return print(await plateOf(drawing, false), [left, top, right - left, bottom - top].join(" "));
}
