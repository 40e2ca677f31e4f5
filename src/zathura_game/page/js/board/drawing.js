// The track and its spaces: all that is needed to play, with no scenery.

/** @import { Edition } from "../protocol.js" */
/** @import { Layout, Point } from "./layout.js" */
import { stamp, svg } from "../shared/dom.js";
import { marked, tr } from "../shared/words.js";
import { at, line } from "./pen.js";

/** @type {Record<string, string>} */
export const SPACE_COLORS = { red: marked("Red"), blue: marked("Blue"), white: marked("White") };
/** Each color has its own shape, for players who cannot tell the colors apart. */
const SHAPES = /** @type {Record<string, string>} */ ({
  red: "M0-27A27 27 0 1 1 0 27A27 27 0 1 1 0-27Z",
  blue: "M-20-25H20L25-20V20L20 25H-20L-25 20V-20Z",
  white: "M0-30 26-15V15L0 30-26 15V-15Z",
});
const FEATURE_SCALES = /** @type {Record<string, number>} */ ({
  star: 0.6,
  meteor: 0.52,
  rocket: 0.52,
  tsouris: 1.3,
});

/** The track from the bottom up, each layer with how far down and right it lies. */
const RELIEF = { shadow: 5, edge: 0, rail: 0, gleam: -1.5, bank: 0, bed: 1.5, lip: 1.5, slot: 0 };
/** How far below a space's middle its number hangs, when something else is on it. */
export const TAG_DROP = 31;

/** @param {Layout} layout */
function track({ road, spiral, zathura }) {
  const parts = { road, spiral: [...spiral, zathura] };
  return Object.entries(RELIEF).flatMap(([layer, shift]) =>
    Object.entries(parts).map(([part, points]) =>
      svg("path", {
        class: `track ${part} ${layer}`,
        d: line(points),
        transform: at({ x: shift, y: shift * 1.3 }),
      }),
    ),
  );
}

/** What holds the track to the plate: rivets, tabs and screws, between the spaces. @param {Point[]} spaces */
function fixings(spaces) {
  const joints = spaces.slice(2).map((to, index) => {
    const from = spaces[index + 1];
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, heading };
  });
  // In one path, since each transform adds to the cost of every frame that changes anything.
  const rivets = joints.flatMap(({ x, y, heading }) =>
    [-21, 21].map((out) => `M${x - out * Math.sin(heading)} ${y + out * Math.cos(heading)}h.1`),
  );
  const lugs = joints.flatMap((joint, index) => {
    if (index % 3) return [];
    const lug = `${at(joint)} rotate(${(joint.heading * 180) / Math.PI}) scale(1 ${index % 2 ? 1 : -1})`;
    return [
      svg("path", { class: "lug", transform: lug, d: "M-9 30V41A9 9 0 0 0 9 41V30" }),
      stamp("screw", { transform: `${lug} translate(0 41) rotate(${index * 50}) scale(.55)` }),
    ];
  });
  return [svg("path", { class: "rivets", d: rivets.join("") }), ...lugs];
}

/** @param {Point[]} deck */
function bridge(deck) {
  const ends = [deck[0], deck[deck.length - 1]];
  const level = Math.max(ends[0].y, ends[1].y);
  const bays = 2 * Math.max(1, Math.round((ends[0].x - ends[1].x) / 64));
  const joints = Array.from({ length: bays + 1 }, (_, joint) => {
    const { x, y } = deck[Math.round((joint / bays) * (deck.length - 1))];
    const arch = level + 84 - 44 * Math.sin((Math.PI * joint) / bays);
    return { low: { x, y: arch }, high: { x, y: y + 28 } };
  });
  const girders = [
    line(joints.map(({ low }) => low)),
    line(joints.map(({ low, high }, joint) => (joint % 2 ? high : low))),
    ...joints.map(({ low, high }) => line([low, high])),
  ].join("");
  const towers = ends.flatMap(({ x }) => {
    const transform = at({ x, y: level });
    return [
      svg("path", { class: "tower", transform, d: "M-11-50 0-66 11-50 15 84H21V95H-21V84H-15Z" }),
      svg("path", {
        class: "lattice",
        transform,
        d: "M-7-48 7-38M7-48-7-38M-8 40 9 60-9 80M8 40-9 60 9 80",
      }),
    ];
  });
  return [
    svg("path", { class: "girders edge", d: girders }),
    svg("path", { class: "girders", d: girders }),
    ...towers,
  ];
}

/** @param {string} text @param {number} y */
export function drawTag(text, y) {
  // A Chinese character is as wide as two letters.
  const width = 12 + 9.5 * text.replace(/\p{Script=Han}/gu, "  ").length;
  return svg(
    "g",
    { class: "tag" },
    svg("rect", { x: -width / 2, y: y - 10, width, height: 20, rx: 4 }),
    svg("text", { y }, text),
  );
}

/**
 * Its tag is wide, so it hangs wherever the spaces round it leave the most room.
 * @param {Layout} layout
 * @param {number} space
 */
export function tsourisTagAt({ spaces }, space) {
  const here = spaces[space];
  const room = (/** @type {Point} */ { x, y }) =>
    Math.min(
      ...spaces.map((other) =>
        other === here
          ? Infinity
          : Math.max(Math.abs(other.x - here.x - x) - 66, Math.abs(other.y - here.y - y) - 20),
      ),
    );
  const places = [0, -45, 45, -90, 90].flatMap((x) => [46, -46].map((y) => ({ x, y })));
  return places.find((each) => room(each) > 30) ?? places.sort((a, b) => room(b) - room(a))[0];
}

/**
 * A space, drawn around 0,0.
 * @param {string} entry as in the edition's track
 * @param {number} number
 * @param {Point} tagAt for Tsouris-3
 */
export function drawSpace(entry, number, tagAt = { x: 0, y: 46 }) {
  const [color, feature] = entry.split(" ");
  const d = SHAPES[color];
  const space = svg(
    "g",
    { class: `space ${color}` },
    svg("path", { d, class: "cast", transform: "translate(2 3)" }),
    svg("path", { d, class: "bezel" }),
    // The enamel is a little off register, as on a lithographed toy.
    svg("path", { d, class: "enamel", transform: "translate(.7 .7) scale(.86)" }),
    svg("path", { d: "M19-8Q20 20-8 19Q12 12 19-8Z", class: "shade" }),
    svg("path", { d: "M-18-7Q-16-15-8-18", class: "shine" }),
  );
  if (!feature) {
    space.append(svg("text", { class: "number" }, String(number)));
  } else if (feature === "tsouris") {
    const badge = svg("g", { transform: "translate(36 24) scale(.45)" }, ...space.children);
    space.append(stamp(feature, { transform: `scale(${FEATURE_SCALES[feature]})` }), badge);
    space.append(
      svg("g", { transform: at(tagAt) }, drawTag(tr("{space} Tsouris-3", { space: number }), 0)),
    );
  } else {
    const mark = {
      transform: `scale(${FEATURE_SCALES[feature] ?? 0.75})`,
      class: `mark-${feature}`,
    };
    space.append(stamp(feature, mark), drawTag(String(number), TAG_DROP));
  }
  return space;
}

/**
 * @param {Edition} edition
 * @param {Layout} layout
 * @param {...SVGElement} scenery printed underneath
 */
export function drawBoard(edition, layout, ...scenery) {
  const { width, height, spaces } = layout;
  return svg(
    "svg",
    { class: "art printed", width, height, "aria-hidden": "true" },
    ...scenery,
    ...bridge(layout.bridge),
    ...track(layout),
    ...fixings(spaces),
    stamp("robot-pad", { transform: at(spaces[edition.robot_start], 0.9) }),
    stamp("earth", { transform: at(spaces[0], 1.85), "data-space": 0 }),
    svg("g", { transform: at(spaces[0]), "data-space": 0 }, drawTag(tr("Earth"), 78)),
    ...edition.track.map((entry, index) =>
      svg(
        "g",
        { transform: at(spaces[index + 1]), "data-space": index + 1 },
        drawSpace(
          entry,
          index + 1,
          entry.endsWith("tsouris") ? tsourisTagAt(layout, index + 1) : undefined,
        ),
      ),
    ),
  );
}
