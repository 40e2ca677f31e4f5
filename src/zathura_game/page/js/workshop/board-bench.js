// The Board bench: the drawn board, and the space that is picked on it.

/** @import { Layout } from "../board/layout.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Work } from "./work.js" */
import { drawBoard, drawSpace, SPACE_COLORS } from "../board/drawing.js";
import { layOut, STEP } from "../board/layout.js";
import { at } from "../board/pen.js";
import { art, html, stamp, svg } from "../shared/dom.js";
import { marked, tr } from "../shared/words.js";
import { row, sign } from "./controls.js";
import { addSpace, changeTrack, partsOf, removeSpace, setLength, setSpace } from "./edits.js";

/** Any smaller, and a finger would miss. The board scrolls instead. */
const LEAST_SCALE = 0.52;
const LARGEST_SCALE = 1.1;
/** @type {Record<string, string>} */
const FEATURES = {
  "": marked("Plain"),
  z: marked("Token"),
  star: marked("Star"),
  meteor: marked("Meteor"),
  rocket: marked("Rocket"),
  tsouris: marked("Tsouris-3"),
};
/** @type {Record<string, number>} */
const ARROWS = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

/** @param {Work} work @param {Controls} controls */
export function boardBench(work, controls) {
  const { edition, spot, stock } = work;
  const { limits } = stock;
  const { space } = spot;
  const spaces = edition.track.length;
  const here = (/** @type {"robot_start" | "spiral_start"} */ key) => ({
    "aria-pressed": edition[key] === space,
  });
  /** @param {() => unknown} change @param {{space?: number}} spot */
  const relay = (change, spot = {}) =>
    work.change(() => work.say(changeTrack(edition, change)), spot);
  const tools = html(
    "section",
    { class: "paper panel space-tools", "data-place": "track" },
    controls.stepper("space", tr("Space"), { value: space, low: 1, high: spaces }, (picked) =>
      work.lookAt({ space: picked }),
    ),
    ...paints(work, controls),
    html(
      "div",
      { class: "pairs" },
      controls.button(
        "robot",
        [art("robot"), tr("The robot starts here")],
        () => work.change(() => (edition.robot_start = space)),
        { ...here("robot_start"), "data-place": "robot_start" },
      ),
      controls.button(
        "spiral",
        [art("far-galaxy"), tr("The spiral starts here")],
        space >= limits.min_spiral_start &&
          (() => work.change(() => (edition.spiral_start = space))),
        { ...here("spiral_start"), "data-place": "spiral_start" },
      ),
      controls.button(
        "add",
        [sign("more"), tr("Add a space")],
        spaces < limits.max_spaces &&
          (() => relay(() => addSpace(edition, space), { space: space + 1 })),
      ),
      controls.button(
        "remove",
        [sign("remove"), tr("Remove this space")],
        spaces > limits.min_spaces && (() => relay(() => removeSpace(edition, space, limits))),
      ),
    ),
    row(
      controls.stepper(
        "length",
        tr("Spaces in all"),
        { value: spaces, low: limits.min_spaces, high: limits.max_spaces },
        (length) => relay(() => setLength(edition, length, limits)),
      ),
    ),
  );
  const board = plate(work, controls);
  return [controls.kept("frame", () => html("div", { class: "tin board-frame" }, board)), tools];
}

/** @param {Work} work @param {Controls} controls */
function paints(work, controls) {
  const { edition, spot, stock } = work;
  const now = partsOf(edition, spot.space);
  const needsWhite = (/** @type {string} */ feature) => stock.always_white.includes(feature);
  /** @param {string} name @param {boolean} pressed @param {string} color @param {string} feature */
  const paint = (name, pressed, color, feature, shown = feature) => {
    const picture = drawSpace(`${color} ${shown}`.trim(), spot.space);
    picture.querySelector(".tag")?.remove();
    const viewBox = shown === "tsouris" ? "-60 -60 120 120" : "-34 -34 68 68";
    return controls.button(
      name,
      [svg("svg", { class: "art", viewBox, "aria-hidden": "true" }, picture), tr(name)],
      () =>
        work.change(() => {
          work.say(setSpace(edition, spot.space, color, feature));
          const isColor = name === SPACE_COLORS[color];
          if (isColor ? feature !== now.feature : color !== now.color) {
            work.say([tr("Meteor and Rocket spaces are always white.")]);
          }
        }),
      { "aria-pressed": pressed },
    );
  };
  const colors = Object.entries(SPACE_COLORS).map(([color, name]) => {
    const feature = color !== "white" && needsWhite(now.feature) ? "" : now.feature;
    return paint(name, color === now.color, color, feature, "");
  });
  const features = Object.entries(FEATURES).map(([feature, name]) =>
    paint(name, feature === now.feature, needsWhite(feature) ? "white" : now.color, feature),
  );
  return [
    html("div", { class: "paints" }, ...colors),
    html("div", { class: "paints" }, ...features),
  ];
}

/** To a keyboard or a screen reader, the board is a slider that picks a space. @param {Work} work @param {Controls} controls */
function plate(work, controls) {
  const { edition, spot } = work;
  const { color, feature } = partsOf(edition, spot.space);
  const element = controls.kept("plate", () =>
    html("div", { class: "plate", role: "slider", tabindex: 0, "aria-label": tr("The board") }),
  );
  const blanks = { space: spot.space, color: tr(SPACE_COLORS[color]), kind: tr(FEATURES[feature]) };
  element.setAttribute("aria-valuemin", "1");
  element.setAttribute("aria-valuemax", String(edition.track.length));
  element.setAttribute("aria-valuenow", String(spot.space));
  element.setAttribute("aria-valuetext", tr("Space {space}: {color}, {kind}", blanks));
  element.onkeydown = (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    work.lookAt({ space: spot.space + ARROWS[event.key] });
  };
  // Its size is known only once it is in the page. A new drawing would lose its scrolling.
  const { scrollLeft, scrollTop } = element;
  queueMicrotask(() => {
    if (!element.isConnected) return;
    const { layout, scale } = refresh(element, work);
    element.scrollTo(scrollLeft, scrollTop);
    const { x, y } = layout.spaces[spot.space];
    element.scrollBy(
      beyond(x * scale - element.scrollLeft, element.clientWidth),
      beyond(y * scale - element.scrollTop, element.clientHeight),
    );
  });
  return element;
}

/** How far to scroll, to bring a point well into a window. @param {number} point @param {number} size */
function beyond(point, size) {
  return point < STEP / 3 || point > size - STEP / 3 ? point - size / 2 : 0;
}

/** @type {WeakMap<HTMLElement, {work: Work, facts: string, layout: Layout, scale: number}>} */
const drawn = new WeakMap();

/** Picking another space only moves the ring. @param {HTMLElement} plate @param {Work} work */
function refresh(plate, work) {
  const { track, robot_start, spiral_start } = work.edition;
  const size = [plate.clientWidth, plate.offsetHeight];
  const facts = JSON.stringify([track, robot_start, spiral_start, size]);
  let board = drawn.get(plate);
  if (board?.work !== work || board.facts !== facts) {
    board = { work, facts, ...draw(plate, work, size) };
    drawn.set(plate, board);
  }
  for (const ring of plate.querySelectorAll(".picked")) {
    ring.setAttribute("transform", at(board.layout.spaces[work.spot.space]));
  }
  return board;
}

/** @param {HTMLElement} plate @param {Work} work @param {number[]} size */
function draw(plate, work, [across, down]) {
  const { edition } = work;
  const { layout, scale } = fit(edition, across, down);
  const { spaces, width, height, zathura } = layout;
  const board = drawBoard(edition, layout);
  const robot = spaces[edition.robot_start];
  board.append(
    stamp("zathura", { transform: at(zathura, 1.7) }),
    stamp("robot", { transform: at({ x: robot.x + 24, y: robot.y - 30 }, 0.5) }),
    svg("circle", { class: "picked edge", r: 40 }),
    svg("circle", { class: "picked", r: 40 }),
  );
  board.setAttribute("viewBox", `0 0 ${width} ${height}`);
  Object.assign(board.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  board.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top } = board.getBoundingClientRect();
    const space = nearest(layout, (clientX - left) / scale, (clientY - top) / scale);
    const isSecond = space === work.spot.space && space === work.spot.tapped;
    if (isSecond) work.change(() => nextColor(work));
    else if (space) work.lookAt({ space, tapped: space });
    // On a phone, what can be done to the space lies below the board.
    if (space) document.querySelector(".paints + .paints")?.scrollIntoView({ block: "nearest" });
  });
  plate.replaceChildren(board);
  return { layout, scale };
}

/** The whole board if it fits, and else one that is narrow enough to scroll only up and down. @param {Work["edition"]} edition @param {number} across @param {number} down */
function fit(edition, across, down) {
  let layout = layOut(edition, across / down);
  const whole = Math.min(across / layout.width, down / layout.height, LARGEST_SCALE);
  if (whole >= LEAST_SCALE) return { layout, scale: whole * 0.99 };
  const area = layout.width * layout.height * LEAST_SCALE ** 2;
  layout = layOut(edition, Math.min(across / down, across ** 2 / area / 1.2));
  return {
    layout,
    scale: Math.max(LEAST_SCALE * 0.9, Math.min(LEAST_SCALE, across / layout.width)),
  };
}

/** @param {Layout} layout @param {number} x @param {number} y @returns {number} 0 for none */
function nearest({ spaces }, x, y) {
  const distances = spaces.map((space) => Math.hypot(space.x - x, space.y - y));
  const least = Math.min(...distances);
  return least < STEP * 0.7 ? distances.indexOf(least) : 0;
}

/** A second tap on a space. @param {Work} work */
function nextColor({ edition, spot, stock }) {
  const { color, feature } = partsOf(edition, spot.space);
  if (stock.always_white.includes(feature)) return;
  const colors = Object.keys(SPACE_COLORS);
  setSpace(edition, spot.space, colors[(colors.indexOf(color) + 1) % colors.length], feature);
}
