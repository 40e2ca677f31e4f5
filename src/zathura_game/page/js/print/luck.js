// The spinner, and what to use for the die and the planet.

/** @import { Dice } from "../protocol.js" */
import { onDial } from "../board/pen.js";
import { art, html, svg } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { drawing, titled } from "./sheets.js";

const RADIUS = 49;
const FRAME = "-50 -50 100 100";
const MANY_FACES = 24;
const DIAL_MM = { spinner: 100, crowded: 170, odds: 52 };
// A thinner wedge could not be told from the lines beside it.
const THINNEST = 0.01;

/** @param {number} from in turns, as is `to` @param {number} to @param {boolean} tinted */
function wedge(from, to, tinted) {
  const [a, b] = [onDial(from, RADIUS), onDial(to, RADIUS)];
  const arc = `A${RADIUS} ${RADIUS} 0 ${Number(to - from > 0.5)} 1 ${b.x} ${b.y}`;
  return svg("path", { class: tinted ? "wedge tinted" : "wedge", d: `M0 0 ${a.x} ${a.y}${arc}Z` });
}

/** @param {number} size in mm @param {...Element} content */
function dial(size, ...content) {
  // Where the lines meet they would hide the dot.
  const clearing = svg("circle", { class: "clearing", r: size / 12 });
  const [rim, dot] = [svg("circle", { class: "rim", r: RADIUS }), svg("circle", { r: 60 / size })];
  const picture = drawing(size, size, FRAME, ...content, rim, clearing, dot);
  picture.classList.add("paper-dial");
  return picture;
}

/** @param {number[]} faces */
export function spinner(faces) {
  const count = faces.length;
  const size = Math.min(18, 200 / count);
  const wedges = faces.map((_, n) => wedge(n / count, (n + 1) / count, n % 2 === 1));
  const numbers = faces.map((face, n) => {
    const place = onDial((n + 0.5) / count, RADIUS - 1 - size * 0.75);
    return svg("text", { ...place, "font-size": size, "data-face": face }, String(face));
  });
  return titled(
    tr("The spinner"),
    tr(
      "Bend one end of a paper clip straight, to point with. Hold its loop on the middle dot with the tip of a pencil, and flick it. If it stops on a line, spin again.",
    ),
    dial(
      DIAL_MM[count > MANY_FACES ? "crowded" : "spinner"],
      ...(count > 1 ? wedges : []),
      ...numbers,
    ),
  );
}

/** The good side's wedge is its share of the circle. @param {Dice} dice */
function oddsDial({ chance, good, bad }) {
  const words = [good, bad].map((word, side) =>
    svg("text", { x: side ? -26 : 26, "font-size": 10 }, word),
  );
  const edge = 0.25 - chance / 2;
  return dial(DIAL_MM.odds, wedge(edge, edge + chance, true), ...words);
}

/**
 * @param {string} title
 * @param {string} picture
 * @param {Dice} dice
 */
export function odds(title, picture, dice) {
  const rows = dice.rows.map(([rolled, means]) =>
    html("tr", {}, html("th", { scope: "row" }, rolled), html("td", {}, means)),
  );
  const words = html(
    "div",
    {},
    html("h2", {}, art(picture), title),
    html("p", {}, dice.how),
    rows.length > 0 && html("table", {}, ...rows),
  );
  const block = html("div", { class: "block titled odds" }, words);
  if (Math.min(dice.chance, 1 - dice.chance) >= THINNEST) {
    words.append(html("p", {}, tr("Or spin the paper clip on this dial.")));
    block.append(oddsDial(dice));
  }
  return block;
}
