// The bench for the spinner, the die, the planet, the tokens, the house and the robot.

/** @import { Token } from "../protocol.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Work } from "./work.js" */
import { art, html } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { drawDial } from "../toy/spinner.js";
import { panel, row } from "./controls.js";
import { countZSpaces, matchTokens, TOKENS } from "./edits.js";

/** A finer chance, from a file, is shown to the nearest hundredth, and kept until it is changed. */
const FINEST = 100;
const MOST_DRAWN = 12;

/** @param {Work} work @param {Controls} controls */
export function oddsBench(work, controls) {
  const { edition, stock } = work;
  /** @param {"house_pieces" | "robot_setback"} key @param {string} picture @param {string} label */
  const number = (key, picture, label) => {
    const range = { value: edition[key], low: 1, high: stock.limits.max_number };
    const pick = (/** @type {number} */ value) => work.change(() => (edition[key] = value));
    return row(art(picture, "emblem"), controls.stepper(key, label, range, pick));
  };
  return [
    spinner(work, controls),
    chance(work, controls, "safe_chance", tr("The die"), tr("It says SAFE"), [
      "die-safe",
      "die-hit",
    ]),
    chance(work, controls, "orb_chance", tr("The planet"), tr("It opens"), ["zathura", "orb"]),
    tokens(work, controls),
    panel(
      "",
      tr("The house and the robot"),
      number("house_pieces", "blast", tr("Pieces of the house")),
      number("robot_setback", "robot", tr("The robot sends you back")),
    ),
  ];
}

/** @param {Work} work @param {Controls} controls */
function spinner(work, controls) {
  const faces = work.edition.spinner;
  const { max_faces, max_number } = work.stock.limits;
  const resize = (/** @type {number} */ length) =>
    work.change(() => {
      while (faces.length < length) faces.push(Math.min(max_number, faces.length + 1));
      faces.length = length;
    });
  const lists = faces.map((value, index) =>
    controls.number(
      `spinner/${index}`,
      tr("Slice {number}", { number: index + 1 }),
      { value, low: 1, high: max_number },
      (face) => work.change(() => (faces[index] = face)),
    ),
  );
  return panel(
    "spinner",
    tr("The spinner"),
    row(
      html("span", { id: "dial" }, drawDial(faces)),
      controls.stepper(
        "slices",
        tr("Slices"),
        { value: faces.length, low: 1, high: max_faces },
        resize,
      ),
    ),
    html("div", { class: "faces" }, ...lists),
  );
}

/** @param {string} fraction */
function timesIn(fraction) {
  const [times, tries = 1] = fraction.split("/").map(Number);
  if (tries <= FINEST) return [times, tries];
  return [Math.round((FINEST * times) / tries) || 0, FINEST];
}

/**
 * @param {Work} work
 * @param {Controls} controls
 * @param {"safe_chance" | "orb_chance"} key
 * @param {string} title
 * @param {string} label
 * @param {[string, string]} pictures of the good outcome and the bad
 */
function chance(work, controls, key, title, label, [good, bad]) {
  const [times, tries] = timesIn(work.edition[key]);
  /** @param {number} some @param {number} all */
  const set = (some, all) =>
    work.change((edition) => {
      edition[key] = `${Math.min(some, all)}/${all}`;
      if (some > all) work.say([tr("Now it happens every time.")]);
    });
  const outcomes = Array.from({ length: tries > MOST_DRAWN ? 0 : tries }, (_, n) =>
    art(n < times ? good : bad, n < times ? "good" : "bad"),
  );
  const low = key === "orb_chance" ? 1 : 0;
  const part = panel(
    key,
    title,
    html("div", { class: "outcomes" }, ...outcomes),
    row(
      controls.stepper(`${key}/times`, label, { value: times, low, high: tries }, (some) =>
        set(some, tries),
      ),
      controls.stepper(
        `${key}/tries`,
        tr("Out of"),
        { value: tries, low: 1, high: FINEST },
        (all) => set(times, all),
      ),
    ),
  );
  part.setAttribute("aria-label", title);
  return part;
}

/** @param {Work} work @param {Controls} controls */
function tokens(work, controls) {
  const { edition } = work;
  const high = countZSpaces(edition);
  const rows = /** @type {Token[]} */ (Object.keys(TOKENS)).map((kind) => {
    const pick = (/** @type {number} */ count) =>
      work.change(() => {
        edition.tokens[kind] = count;
        work.entered = [...work.entered.filter((each) => each !== kind), kind];
        work.say(matchTokens(edition, work.entered));
      });
    const range = { value: edition.tokens[kind], low: 0, high };
    return row(
      art(`token-${kind}`, "emblem"),
      controls.stepper(`tokens/${kind}`, tr(TOKENS[kind]), range, pick),
    );
  });
  return panel(
    "tokens",
    tr("Tokens"),
    html("p", {}, tr("There is one for each Token space on the board.")),
    ...rows,
  );
}
