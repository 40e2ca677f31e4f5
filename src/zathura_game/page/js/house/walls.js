// Drawing what is left of the house, and the parts that come off it.

/** @import { Piece } from "./jigsaw.js" */
/** @import { Point } from "./layers.js" */
import { isFurnished } from "../crew/prizes.js";
import { svg } from "../shared/dom.js";
import { cutOut, use } from "./layers.js";

const MOST_ADRIFT = 4;
let clips = 0;

/** @param {Piece[]} pieces @param {string} kind */
function outline(pieces, kind = "") {
  return svg("path", { d: pieces.map((piece) => piece.outline).join(""), class: kind });
}

/** @param {Piece[]} pieces @param {...Element} content */
function within(pieces, ...content) {
  const id = `jigsaw-${clips++}`;
  const clip = svg("clipPath", { id }, outline(pieces));
  return svg("g", {}, clip, svg("g", { "clip-path": `url(#${id})` }, ...content));
}

/** @param {...Element} content */
function indoors(...content) {
  return svg("g", { "clip-path": "url(#house-indoors)" }, ...content);
}

/** The furniture of these pieces, each thing with its middle. @param {Piece[]} pieces */
function furnitureOf(pieces) {
  return [...document.querySelectorAll("#house-furniture > g")]
    .filter(({ id }) => isFurnished(id))
    .map((thing) => {
      const [x, y] = thing.getAttribute("transform")?.match(/\d+/g)?.map(Number) ?? [];
      return { x, y: y - 20, picture: svg("use", { href: `#${thing.id}`, "stroke-width": 2 }) };
    })
    .filter((thing) => pieces.some((piece) => piece.holds(thing)));
}

/** @param {Piece[]} pieces */
function seams(pieces) {
  const cuts = indoors(outline(pieces, "seam-shine"), outline(pieces, "seam"));
  cuts.setAttribute("stroke-width", String(Math.min(2.4, pieces[0]?.size / 45 || 0)));
  return cuts;
}

/**
 * @param {Piece[]} lost
 * @param {Piece[]} standing
 * @param {string[]} extras pictures that go on the walls
 */
export function drawWalls(lost, standing, extras) {
  const furniture = furnitureOf(standing).map(({ picture }) => picture);
  const rooms = [use("rooms"), ...extras.map((name) => use(name)), ...furniture];
  if (!lost.length) return [...rooms, seams(standing), use("lawn")];
  const torn = ["beams", "laths", "plaster"].map((kind) => outline(standing, kind));
  return [
    use("shape", { class: "gap" }),
    indoors(outline(lost, "gap"), within(lost, ...torn)),
    ...furnitureOf(lost).slice(-MOST_ADRIFT).map(adrift),
    within(standing, ...rooms, seams(standing), indoors(outline(lost, "scorch"))),
    use("lawn"),
    ...lost.slice(-3).flatMap((piece) => spark(piece, standing)),
  ];
}

/** @param {Point & {picture: Element}} thing @param {number} index */
function adrift({ x, y, picture }, index) {
  const turn = index % 2 ? 35 : -50;
  const transform = `translate(${x} ${y - 28}) rotate(${turn}) scale(.7) translate(${-x} ${-y})`;
  return svg("g", { transform }, picture);
}

/** Where a piece was torn from its nearest neighbour. @param {Point} from @param {Piece[]} standing */
function spark(from, standing) {
  const gap = (/** @type {Point} */ { x, y }) => Math.hypot(x - from.x, y - from.y);
  const [to] = [...standing].sort((a, b) => gap(a) - gap(b));
  if (!to || gap(to) > to.size * 1.1) return [];
  return [use("spark", { transform: `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2})` })];
}

/** Neighbouring pieces as one sprite. @param {Piece[]} pieces @param {boolean} furnished */
export function shard(pieces, furnished) {
  const mean = (/** @type {"x" | "y"} */ axis) =>
    pieces.reduce((sum, piece) => sum + piece[axis], 0) / pieces.length;
  const furniture = furnished ? furnitureOf(pieces).map(({ picture }) => picture) : [];
  const content = within(pieces, use("rooms"), ...furniture, seams(pieces));
  return cutOut({ x: mean("x"), y: mean("y") }, pieces[0].size, content);
}

/** At most nine sprites, however many the pieces. @param {Piece[]} pieces @param {boolean} furnished */
export function shards(pieces, furnished) {
  /** @type {Map<string, Piece[]>} */
  const rooms = new Map();
  for (const piece of pieces) {
    const room = [(piece.x - 90) / 140, (piece.y - 20) / 101].map(Math.floor).join();
    rooms.set(room, [...(rooms.get(room) ?? []), piece]);
  }
  return [...rooms.values()].map((room) => shard(room, furnished));
}

/** @param {Piece[]} pieces */
export function looseFurniture(pieces) {
  return furnitureOf(pieces).map((thing) => cutOut(thing, 80, thing.picture));
}
