// The printed board: everything on it that never moves.

/** @import { Edition } from "../protocol.js" */
/** @import { Layout, Point } from "./layout.js" */
import { stamp, svg } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { PLANET_RADIUS, STEP } from "./layout.js";

/** Each color has its own shape, for players who cannot tell the colors apart. */
const SHAPES = /** @type {Record<string, string>} */ ({
  red: "M0-28A28 28 0 1 1 0 28A28 28 0 1 1 0-28Z",
  blue: "M-20-26H20L26-20V20L20 26H-20L-26 20V-20Z",
  white: "M0-30 27-15V15L0 30-27 15V-15Z",
});
const FEATURE_SCALES = /** @type {Record<string, number>} */ ({
  star: 0.66,
  meteor: 0.52,
  rocket: 0.52,
  tsouris: 1.15,
});

const SCENERY = ["far-planet", "far-galaxy", "far-comet", "far-moon"];

/** @param {Point[]} points */
function line(points) {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join(" ")}`;
}

/** @param {Point} point @param {number} scale */
function at({ x, y }, scale = 1) {
  return `translate(${x} ${y}) scale(${scale})`;
}

/** @param {Point[]} points @param {string} kind */
function ribbon(points, kind) {
  const d = line(points);
  return ["edge", "rivets", "bed"].map((layer) => svg("path", { d, class: `${kind} ${layer}` }));
}

/** @param {Point[]} deck */
function bridge(deck) {
  const ends = [deck[0], deck[deck.length - 1]];
  const foot = Math.max(ends[0].y, ends[1].y) + 62;
  const posts = deck.filter((_, i) => i % 3 === 0);
  const chord = posts.map(({ x, y }) => ({ x, y: y + 58 }));
  const zigzag = posts.map(({ x, y }, i) => ({ x, y: y + (i % 2 ? 58 : 20) }));
  const towers = ends.map(({ x, y }) => `M${x - 9} ${y - 52}l9-12 9 12V${foot}h6v10h-30v-10h6Z`);
  return [
    svg("path", { class: "girders", d: line(chord) + line(zigzag) }),
    svg("path", { class: "towers", d: towers.join("") }),
  ];
}

/** Far-off things, each in the emptiest place that is left. @param {Layout} layout */
function scenery({ width, height, spaces, zathura, bridge }) {
  const taken = [
    ...spaces.map((point, space) => ({ ...point, radius: space ? 40 : 100 })),
    ...bridge.map(({ x, y }) => ({ x, y: y + 40, radius: 40 })),
    { ...zathura, radius: 130 },
  ];
  const step = Math.max(16, width / 80);
  return SCENERY.flatMap((name) => {
    let best = { x: 0, y: 0, room: 0 };
    for (let x = step; x < width; x += step) {
      for (let y = step; y < height; y += step) {
        const edge = Math.min(x, y, width - x, height - y);
        const gaps = taken.map((each) => Math.hypot(each.x - x, each.y - y) - each.radius);
        const room = Math.min(edge, ...gaps);
        if (room > best.room) best = { x, y, room };
      }
    }
    taken.push({ ...best, radius: 220 });
    return best.room > 30
      ? stamp(name, { transform: at(best, Math.min(1.2, best.room / 58)) })
      : [];
  });
}

/** @param {string} text @param {number} y */
function tag(text, y) {
  const width = 10 + 9.5 * text.length;
  return svg(
    "g",
    { class: "tag" },
    svg("rect", { x: -width / 2, y: y - 10, width, height: 20, rx: 6 }),
    svg("text", { y }, text),
  );
}

/**
 * A space, drawn around 0,0.
 * @param {string} entry as in the edition's track
 * @param {number} number
 */
export function drawSpace(entry, number) {
  const [color, feature] = entry.split(" ");
  const d = SHAPES[color];
  const space = svg(
    "g",
    { class: `space ${color}` },
    // The ink is a little off register, as on a lithographed toy.
    svg("path", { d, class: "ink", transform: "translate(1.5 1)" }),
    svg("path", { d, class: "outline" }),
  );
  if (!feature) {
    space.append(svg("text", { class: "number" }, String(number)));
  } else if (feature === "tsouris") {
    space.prepend(stamp(feature, { transform: `scale(${FEATURE_SCALES[feature]})` }));
    for (const shape of space.querySelectorAll("path")) {
      shape.setAttribute("transform", "translate(34 24) scale(.42)");
    }
    space.append(tag(tr("{space} Tsouris-3", { space: number }), 46));
  } else {
    const mark = {
      transform: `scale(${FEATURE_SCALES[feature] ?? 0.75})`,
      class: `mark-${feature}`,
    };
    space.append(stamp(feature, mark), tag(String(number), 33));
  }
  return space;
}

/**
 * @param {Edition} edition
 * @param {Layout} layout
 */
export function drawBoard(edition, layout) {
  const { width, height, spaces, zathura } = layout;
  const final = spaces[spaces.length - 1];
  const glow = (/** @type {number} */ radius) =>
    svg("circle", { class: "glow", cx: zathura.x, cy: zathura.y, r: radius * STEP });
  return svg(
    "svg",
    { class: "art printed", width, height, "aria-hidden": "true" },
    ...scenery(layout),
    glow(PLANET_RADIUS + 0.15),
    glow(PLANET_RADIUS + 0.4),
    ...bridge(layout.bridge),
    svg("path", { class: "pathway", d: line([final, zathura]) }),
    ...ribbon(layout.road, "road"),
    ...ribbon(layout.spiral, "spiral"),
    stamp("robot-pad", { transform: at(spaces[edition.robot_start], 0.82) }),
    stamp("earth", { transform: at(spaces[0], 1.85), "data-space": 0 }),
    svg("g", { transform: at(spaces[0]), "data-space": 0 }, tag(tr("Earth"), 78)),
    ...edition.track.map((entry, index) =>
      svg(
        "g",
        { transform: at(spaces[index + 1]), "data-space": index + 1 },
        drawSpace(entry, index + 1),
      ),
    ),
  );
}
