// What is cut out and folded: ships, the robot, tokens and the house.

import { cut } from "../house/jigsaw.js";
import { use } from "../house/layers.js";
/** @import { Edition, Token } from "../protocol.js" */
import { TOKEN_NAMES } from "../learning/describing.js";
import { html, stamp, svg } from "../shared/dom.js";
import { tr, trn } from "../shared/words.js";
import { drawing, inGroups, titled } from "./sheets.js";

const STAND_UP = { width: 19, side: 24, foot: 9 };
const TOKEN_MM = 20;
const TOKENS_A_ROW = 9;
/**
 * A strip to cut out, drawn round the middle of its middle fold.
 * @param {number} width in mm, as is the rest
 * @param {number} height
 * @param {number[]} folds
 * @param {...Element} content
 */
function strip(width, height, folds, ...content) {
  const [x, y] = [-width / 2, -height / 2];
  return drawing(
    width,
    height,
    `${x} ${y} ${width} ${height}`,
    ...content,
    svg("rect", { class: "cut", x, y, width, height }),
    svg("path", { class: "fold", d: folds.map((fold) => `M${x} ${fold}h${width}`).join("") }),
  );
}

/** @param {string} name @param {number} y */
function label(name, y) {
  return svg("text", { class: "piece-name", y }, name);
}

/** @param {string} picture @param {string} name @param {string} paint */
function standUp(picture, name, paint = "") {
  const { width, side, foot } = STAND_UP;
  const sides = [0, 180].map((turn) =>
    svg(
      "g",
      { transform: `rotate(${turn})` },
      stamp(picture, { transform: "translate(0 10.5) scale(.175)", class: paint }),
      label(name, side - 2.4),
    ),
  );
  const piece = strip(width, 2 * (side + foot), [-side, 0, side], ...sides);
  piece.classList.add("stand-up");
  return piece;
}

/** @param {Record<string, string>} colors the name of each ship's */
export function standUps(colors) {
  const ships = Object.entries(colors).map(([color, name]) =>
    standUp(`ship-${color}`, name, `paint-${color}`),
  );
  return titled(
    tr("The ships and the robot"),
    tr(
      "Cut along the solid lines, and fold along the dotted ones to make a tent. Stick its two feet together.",
    ),
    html("div", { class: "strips spaced" }, ...ships, standUp("robot", tr("Robot"))),
  );
}

/** @param {Token} kind */
function token(kind) {
  const piece = strip(
    TOKEN_MM,
    2 * TOKEN_MM,
    [0],
    stamp("token-back", { transform: "rotate(180) translate(0 10) scale(.17)" }),
    stamp(`token-${kind}`, { transform: "translate(0 8.6) scale(.145)" }),
    label(tr(TOKEN_NAMES[kind]), 17.8),
  );
  piece.dataset.token = kind;
  return piece;
}

/** @param {Edition} edition */
export function tokens(edition) {
  const all = Object.entries(edition.tokens).flatMap(([kind, count]) =>
    Array.from({ length: count }, () => token(/** @type {Token} */ (kind))),
  );
  return inGroups(all, TOKENS_A_ROW).map((row, index) => {
    const strips = html("div", { class: "strips" }, ...row);
    if (index) return html("div", { class: "block" }, strips);
    const advice = tr(
      "Cut each one out, fold it along the dotted line and stick it shut. Z up is face down.",
    );
    return titled(tr("The tokens"), advice, strips);
  });
}

/** @param {number} count */
export function house(count) {
  const pieces = cut(count);
  const d = pieces.map(({ outline }) => outline).join("");
  const radius = Math.min(9, pieces[0].size / 6);
  const numbers = pieces.map(({ x, y }, index) =>
    svg(
      "g",
      { class: "piece-number", transform: `translate(${x} ${y}) scale(${radius})` },
      svg("circle", { r: 1 }),
      svg("text", { transform: "scale(.1)" }, String(index + 1)),
    ),
  );
  const indoors = { "clip-path": "url(#house-indoors)" };
  const picture = drawing(
    180,
    124,
    "60 0 480 330",
    svg("g", { class: "pale", ...indoors }, use("rooms"), use("furniture")),
    svg("path", { class: "jigsaw-cut", d, ...indoors }),
    use("shape", { class: "jigsaw-cut" }),
    ...numbers,
  );
  const advice = trn(
    "Cut the house out. It has {count} piece.",
    "Cut along the thick lines to make {count} pieces. Or leave it whole, and cross out each piece that is lost.",
    count,
  );
  return titled(tr("The house"), advice, picture);
}
