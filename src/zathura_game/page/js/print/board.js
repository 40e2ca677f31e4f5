// The board, over several sheets.

/** @import { Point } from "../board/layout.js" */
/** @import { Edition } from "../protocol.js" */
/** @import { Paper } from "./sheets.js" */
/** @import { Mark, Tile, Tiling } from "./tiles.js" */
import { drawBoard, drawTag, SPACE_COLORS, tsourisTagAt } from "../board/drawing.js";
import { at, line } from "../board/pen.js";
import { html, stamp, svg } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { addSheet, drawing, FOOT_MM } from "./sheets.js";
import { OVERLAP_MM, tile } from "./tiles.js";

const LEGEND_MM = 22;
const MAP_MM = { width: 40, height: 19 };
// Nothing that belongs to a space reaches further from its middle.
const REACH = 110;
const TAG_SCALE = 0.7;
/**
 * @param {Element} pile
 * @param {Edition} edition
 * @param {Paper} paper
 */
export function addBoard(pile, edition, paper) {
  const heightMm = paper.height - FOOT_MM - LEGEND_MM;
  const tiling = tile(edition, paper.width, heightMm);
  const board = drawWhole(edition, tiling);
  for (const each of tiling.tiles) {
    const overlap = OVERLAP_MM / tiling.scale;
    const [x, y] = [each.x - overlap, each.y - overlap];
    const [width, height] = [tiling.width + 2 * overlap, tiling.height + 2 * overlap];
    const isNear = (/** @type {Point} */ point) =>
      Math.abs(point.x - x - width / 2) < width / 2 + REACH &&
      Math.abs(point.y - y - height / 2) < height / 2 + REACH;
    const parts = [...board.children].filter((part) => {
      const space = part.getAttribute("data-space");
      return space === null || isNear(tiling.layout.spaces[Number(space)]);
    });
    const picture = drawing(
      paper.width,
      heightMm,
      `${x} ${y} ${width} ${height}`,
      ...parts.map((part) => /** @type {Element} */ (part.cloneNode(true))),
      ...seams(each, tiling),
      ...tiling.marks.filter(isNear).map((mark) => drawMark(mark, tiling.scale)),
    );
    picture.classList.add("printed");
    addSheet(pile, "board", picture, legend(each, tiling));
  }
}

/** With what a screen shows by color, or by a piece. @param {Edition} edition @param {Tiling} tiling */
function drawWhole(edition, { layout }) {
  const board = drawBoard(edition, layout);
  board.append(stamp("zathura", { transform: at(layout.zathura, 1.75) }));
  // The planets are printed pale, and the track must not show through them.
  for (const planet of board.querySelectorAll('[href="#art-earth"], [href="#art-tsouris"]')) {
    const transform = planet.getAttribute("transform") ?? "";
    planet.before(
      svg("circle", { class: "blank", r: planet.matches("[data-space]") ? 42 : 26, transform }),
    );
  }
  /** Over every space, which would otherwise hide some. @type {(space: number, text: string, y: number) => void} */
  const tag = (space, text, y) => {
    const place = { transform: at(layout.spaces[space], TAG_SCALE), "data-space": space };
    board.append(svg("g", place, drawTag(text, y / TAG_SCALE)));
  };
  for (const [index, entry] of edition.track.entries()) {
    const [color, feature] = entry.split(" ");
    const [space, name] = [index + 1, tr(SPACE_COLORS[color])];
    const drawn = board.querySelector(`[data-space="${space}"]`);
    if (!feature) drawn?.append(svg("text", { class: "color-name", y: 14 }, name));
    else if (feature === "tsouris") {
      const { x, y } = tsourisTagAt(layout, space);
      const under = {
        x: layout.spaces[space].x + x,
        y: layout.spaces[space].y + y + Math.sign(y) * 17,
      };
      board.append(
        svg("g", { transform: at(under, TAG_SCALE), "data-space": space }, drawTag(name, 0)),
      );
    } else {
      drawn?.querySelector(".tag")?.remove();
      tag(space, `${space} ${name}`, 27);
    }
  }
  tag(edition.robot_start, tr("Robot"), -38);
  tag(edition.spiral_start, tr("Spiral"), -38);
  return board;
}

/** The top and left are cut, and lie on the sheets before. @param {Tile} tile @param {Tiling} tiling */
function seams({ column, row, x, y }, { columns, rows, width, height }) {
  const upright = (/** @type {number} */ x) => `M${x} ${y - height}v${3 * height}`;
  const level = (/** @type {number} */ y) => `M${x - width} ${y}h${3 * width}`;
  const cut = [column ? upright(x) : "", row ? level(y) : ""];
  const covered = [
    column < columns - 1 ? upright(x + width) : "",
    row < rows - 1 ? level(y + height) : "",
  ];
  return [
    svg("path", { class: "trim", d: cut.join("") }),
    svg("path", { class: "lap", d: covered.join("") }),
  ];
}

/** Its number is on both sides of the seam. @param {Mark} mark @param {number} scale */
function drawMark(mark, scale) {
  const numbers = [-1, 1].map((side) =>
    svg("text", mark.upright ? { x: side * 2.6 } : { y: side * 2.2 }, String(mark.number)),
  );
  return svg(
    "g",
    { class: "joining-mark", transform: at(mark, 1 / scale), "data-mark": mark.number },
    svg("path", { d: "M-7 0 0-7 7 0 0 7Z" }),
    svg("path", { d: mark.upright ? "M0-7V7" : "M-7 0H7" }),
    ...numbers,
  );
}

/** @param {Tile} tile @param {Tiling} tiling */
function legend(tile, tiling) {
  const blanks = { number: tiling.tiles.indexOf(tile) + 1, total: tiling.tiles.length };
  const advice =
    blanks.number === 1
      ? tr("Start with this sheet. The others go on top of it, as the little map shows.")
      : tr(
          "Cut along the dashed lines. Lay this sheet on the ones before it, so that the diamonds with the same number join up, and stick it down.",
        );
  return html(
    "div",
    { class: "legend" },
    drawMap(tile, tiling),
    html(
      "div",
      {},
      html(
        "div",
        {},
        html("h2", {}, tr("The board: sheet {number} of {total}", blanks)),
        blanks.total > 1 && html("p", {}, advice),
      ),
    ),
  );
}

/** @param {Tile} current @param {Tiling} tiling */
function drawMap(current, { layout, tiles, columns, rows, width, height }) {
  const [wide, high] = [columns * width, rows * height];
  const scale = Math.min(MAP_MM.width / wide, MAP_MM.height / high);
  const map = drawing(
    wide * scale,
    high * scale,
    `${tiles[0].x} ${tiles[0].y} ${wide} ${high}`,
    ...tiles.map((each) =>
      svg("rect", { x: each.x, y: each.y, width, height, class: each === current && "current" }),
    ),
    svg("path", { d: line([...layout.road, ...layout.spiral]) }),
    ...tiles.map(({ x, y }, index) => {
      const middle = { x: x + width / 2, y: y + height / 2, "font-size": width / 2 };
      return svg("text", middle, String(index + 1));
    }),
  );
  map.classList.add("sheet-map");
  return map;
}
