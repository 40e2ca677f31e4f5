// What a card says to do, without words. It needs nothing that the page has not got already.

/** @import { Card, Destination, Effect, Partner } from "../protocol.js" */
import { stamp, svg } from "../shared/dom.js";

/** @typedef {Pick<Card, "effect" | "spaces" | "to" | "with">} Step */
/**
 * An effect, told apart by its arguments. Each has a badge here and a picture in cards/effects.svg.
 * @typedef {Exclude<Effect, "move" | "jump" | "trade"> | "ahead" | "back" | Destination | Partner} Sign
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
};

/**
 * @param {Step} step
 * @returns {Sign}
 */
export function signOf(step) {
  if (step.effect === "move") return (step.spaces ?? 0) < 0 ? "back" : "ahead";
  if (step.effect === "jump") return step.to ?? "next_token";
  if (step.effect === "trade") return step.with ?? "any";
  return step.effect;
}

/** @param {Step} step */
export function effectBadge(step) {
  const sign = signOf(step);
  const [fill, ...marks] = BADGES[sign](step);
  const plate = { x: -50, y: -30, width: 100, height: 60, rx: 18 };
  return svg(
    "svg",
    { class: "effect-badge", viewBox: "-55 -35 110 70", "data-sign": sign, "aria-hidden": "true" },
    svg("rect", { ...plate, stroke: PAPER, "stroke-width": 10 }),
    svg("rect", { ...plate, fill, "stroke-width": 4 }),
    ...marks,
  );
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
