// What a card says to do, without words. It needs nothing that the page has not got already.

/** @import { Card, Destination, Effect, Partner, Who } from "../protocol.js" */
import { stamp, svg } from "../shared/dom.js";

/** @typedef {import("../protocol.js").Step} Step */
/**
 * An effect, told apart by its arguments. Each has a badge here and, but for a jump to a
 * numbered space, a picture in cards/effects.svg.
 * @typedef {Exclude<Effect, "move" | "jump" | "trade"> | "ahead" | "back" | "space" | Destination | Partner} Sign
 */

const INK = "#1b2140";
const PAPER = "#fdf6e0";
const YELLOW = "#f7c63c";
const RED = "#d2382a";
const TEAL = "#1f8a80";
// The plate's ink says what kind of news it is.
const [GOOD, BAD, DANGER, PLAIN] = ["#7fd4d0", "#f2a0a8", "#2b3566", PAPER];
const [LEFT, RIGHT] = [-22, 22];

/** @type {Record<Sign, (step: Step) => [string, ...SVGElement[]]>} */
const BADGES = {
  navigate: () => [DANGER, whoosh(), piece("die-hit", 15, 0.6)],
  zorgons: () => [DANGER, piece("token-fire", LEFT - 1), piece("token-astronaut", RIGHT + 1)],
  robot: () => [DANGER, piece("token-reprogram", 0, 0.62)],
  robot_guard: () => [PLAIN, piece("token-back", RIGHT, 0.44), piece("robot", -19, 0.56)],
  damage: () => [BAD, house(), piece("blast", 18, 0.54)],
  ahead: ({ spaces = 0 }) => [GOOD, arrow(32, 1, TEAL), number(`+${spaces}`, -15)],
  back: ({ spaces = 0 }) => [BAD, arrow(-32, -1, RED), number(`−${-spaces}`, 15)],
  next_token: () => [GOOD, arrow(-28, 1, TEAL), piece("token-back", 17, 0.52)],
  tsouris: () => [BAD, arrow(-32, 1, RED), piece("tsouris", 16, 0.6)],
  earth: () => [BAD, arrow(28, -1, RED), piece("earth", -17, 0.54)],
  spin_again: () => [GOOD, ...spinner()],
  lose_turn: () => [BAD, svg("ellipse", { rx: 36, ry: 28, fill: INK }), piece("snooze", 0, 0.54)],
  any: () => [PLAIN, piece("swap", LEFT), pointingHand()],
  leader: () => [PLAIN, piece("swap", LEFT), crown()],
  last: () => [PLAIN, piece("swap", LEFT), ...snail()],
  none: () => [PLAIN, ...smile()],
  space: ({ to }) => [PLAIN, arrow(-32, 1, TEAL), ...signpost(String(to))],
  choose: () => [PLAIN, fork()],
  steal: () => [GOOD, piece("token-back", LEFT, 0.46), grabbingHand()],
  repair: () => [GOOD, house(), shape("M18-18H30V-6H42V6H30V18H18V6H6V-6H18Z", TEAL)],
};

/** Whose ship it is about, on a tab above the badge. @type {Record<Exclude<Who, "you">, () => SVGElement[]>} */
const SHIPS = {
  everyone: () => [rocket(0, RED), rocket(24, TEAL), rocket(48, YELLOW)],
  others: () => [rocket(0, "none"), rocket(24, TEAL), rocket(48, YELLOW), shape("M-12 16 12-16")],
  leader: () => [crown()],
  last: snail,
  pick: () => [pointingHand()],
};

/** A card has either `steps` or the keys of one. @param {Card | Step} card @returns {Step[]} */
export function stepsOf(card) {
  return "steps" in card && card.steps ? card.steps : [/** @type {Step} */ (card)];
}

/**
 * @param {Step} step
 * @returns {Sign}
 */
export function signOf(step) {
  if (step.effect === "move") return (step.spaces ?? 0) < 0 ? "back" : "ahead";
  if (step.effect === "jump")
    return typeof step.to === "number" ? "space" : (step.to ?? "next_token");
  if (step.effect === "trade") return step.with ?? "any";
  return step.effect;
}

/** @param {Step} step */
export function effectBadge(step) {
  const sign = signOf(step);
  const [fill, ...marks] = BADGES[sign](step);
  const plate = { x: -50, y: -30, width: 100, height: 60, rx: 18 };
  const who = step.who === "you" ? undefined : step.who;
  const viewBox = who ? "-55 -65 110 100" : "-55 -35 110 70";
  return svg(
    "svg",
    {
      class: "effect-badge",
      viewBox,
      "data-who": who ?? false,
      "data-sign": sign,
      "aria-hidden": "true",
    },
    svg("rect", { ...plate, stroke: PAPER, "stroke-width": 10 }),
    svg("rect", { ...plate, fill, "stroke-width": 4 }),
    ...marks,
    who && tab(SHIPS[who]()),
  );
}

/** Three dots, for the steps that there is no room for. */
export function moreBadge() {
  return svg(
    "svg",
    { class: "more-badge", viewBox: "-22 -35 44 70", "aria-hidden": "true" },
    svg("rect", { x: -20, y: -14, width: 40, height: 28, rx: 12, fill: PAPER, stroke: INK }),
    ...[-11, 0, 11].map((cx) => svg("circle", { cx, r: 4, fill: INK })),
  );
}

/** @param {SVGElement[]} marks */
function tab(marks) {
  return svg(
    "g",
    { transform: "translate(0 -44) scale(.75)" },
    svg("rect", { x: -44, y: -25, width: 88, height: 50, rx: 16, fill: PAPER, "stroke-width": 5 }),
    svg("g", { transform: "translate(-24)" }, ...marks),
  );
}

/** @param {number} x @param {string} fill */
function rocket(x, fill) {
  return shape(`M${x}-18q10 10 6 24l5 9h-22l5-9q-4-14 6-24Z`, fill);
}

function fork() {
  return shape(
    "M-7 24V10L-24-6-31 1-34-22-10-20-16-14 0-1 16-14 10-20 34-22 31 1 24-6 7 10V24Z",
    YELLOW,
  );
}

/** @param {string} text */
function signpost(text) {
  const size = { "font-size": [38, 30, 22][text.length - 1], "text-anchor": "middle" };
  const middle = { x: 16, dy: "0.35em", fill: INK, "stroke-width": 1 };
  return [
    svg("circle", { cx: 16, r: 24, fill: YELLOW }),
    svg("text", { ...middle, ...size }, text),
  ];
}

/**
 * @param {string} name
 * @param {number} x
 */
function piece(name, x, scale = 0.47) {
  return stamp(name, { transform: `translate(${x}) scale(${scale})` });
}

/** @param {string} d */
function shape(d, fill = "none") {
  return svg("path", { d, fill });
}

/**
 * @param {number} x
 * @param {1 | -1} way
 * @param {string} fill
 */
function arrow(x, way, fill) {
  const d = "M-13-8H-3V-20L14 0-3 20V8H-13Z";
  return svg("path", { d, fill, transform: `translate(${x}) scale(${way} 1)` });
}

/**
 * @param {string} text
 * @param {number} x
 */
function number(text, x) {
  const fitted = { textLength: 58, lengthAdjust: "spacingAndGlyphs" };
  return svg("text", { x: x - 29, y: 18, fill: INK, "stroke-width": 1.5, ...fitted }, text);
}

function spinner() {
  return [
    svg("circle", { r: 24, fill: PAPER }),
    shape("M0 0V-24A24 24 0 0 1 24 0ZM0 0V24A24 24 0 0 1-24 0Z", RED),
    shape("M-15 10 5-10 1-14 17-17 14-1 10-5-10 15Z", YELLOW),
    shape("M30-19Q42-4 34 14M34 14 32 5M34 14 43 10M-30 19Q-42 4-34-14M-34-14-32-5M-34-14-43-10"),
  ];
}

function whoosh() {
  const d = "M-34-13H-20M-42 0H-21M-34 13H-20";
  return svg("path", { d, fill: "none", stroke: PAPER, "stroke-width": 5 });
}

function pointingHand() {
  return shape("M15 2V-19Q20-27 25-19V-5Q42-6 42 4Q42 23 26 23Q14 23 6 5Q10-2 15 6Z", YELLOW);
}

function grabbingHand() {
  return shape(
    "M44-11H32Q20-26 0-18Q-4-11 3-10Q18-12 20 0Q18 12 3 10Q-4 13 2 18Q20 24 32 11H44Z",
    YELLOW,
  );
}

function crown() {
  return shape("M7 16 3-14 15-3 24-20 33-3 45-14 41 16Z", YELLOW);
}

function snail() {
  return [
    shape("M3 18Q10 9 33 9V-6Q39-13 44-6Q47 18 34 18ZM36-9 33-19M41-9 44-18", "#7fb544"),
    shape("M20 11A14 14 0 1 1 21 11ZM20-3Q25-4 23-9Q14-12 13-2Q15 5 24 4", "#f07f1e"),
  ];
}

function house() {
  return shape("M-36 21V-2H-43L-20-23 3-2H-4V21ZM-25 21V7H-15V21", PAPER);
}

function smile() {
  return [svg("circle", { r: 23, fill: YELLOW }), shape("M-8-9V-4M8-9V-4M-12 5Q0 19 12 5")];
}
