// How pieces stand on the spaces.

/** @import { Layout, Point } from "./layout.js" */
import { html, svg } from "../shared/dom.js";
import { drawTag, TAG_DROP } from "./drawing.js";

/** Where the pieces that share a space stand, by how many there are. */
const BERTHS = [
  [[0, -17]],
  [
    [-17, -10],
    [17, -10],
  ],
  [
    [-24, -18],
    [24, -18],
    [0, 8],
  ],
  [
    [-19, -30],
    [19, -30],
    [-19, 10],
    [19, 10],
  ],
  [
    [-28, -30],
    [28, -30],
    [-28, 12],
    [28, 12],
    [0, -10],
  ],
];
const SIZES = [1, 0.85, 0.76, 0.7, 0.62];
const TAG_FRAME = { class: "art", viewBox: "-24 -24 48 48", "aria-hidden": "true" };

/** @param {Point} point @param {number} scale */
export function stance({ x, y }, scale = 1, tilt = 0) {
  return `translate(${x}px, ${y}px) scale(${scale}) rotate(${tilt}deg)`;
}

/** @param {string} kind @param {SVGElement} picture */
export function piece(kind, picture) {
  return html("div", { class: `piece ${kind}` }, picture);
}

/**
 * @param {Layout} layout
 * @param {number} space
 * @param {number} place among the pieces on that space
 * @param {number} crowd how many they are
 */
export function berthOn(layout, space, place, crowd) {
  const [dx, dy] = BERTHS[crowd - 1][place];
  const { x, y } = layout.spaces[space];
  const [room, size] = space ? [1, SIZES[crowd - 1]] : [1.8, 0.9]; // Earth is large
  return { x: x + dx * room, y: y + dy * room, size };
}

/** A piece hides the space that it stands on, so a tag repeats its number and its color. */
export class NumberTags {
  element = html("div");
  #track;
  /** @type {Map<number, HTMLElement>} */
  #tags = new Map();

  /** @param {string[]} track */
  constructor(track) {
    this.#track = track;
  }

  /** @param {number[]} covered @param {Layout} layout */
  show(covered, layout) {
    for (const [space, tag] of this.#tags) tag.hidden = !covered.includes(space);
    for (const space of covered) {
      const [color, feature] = space ? this.#track[space - 1].split(" ") : [];
      // The two planets are too large to hide.
      if (!color || feature === "tsouris") continue;
      const { x, y } = layout.spaces[space];
      const tag = this.#tags.get(space) ?? this.#add(space, color);
      tag.style.transform = stance({ x, y: y + TAG_DROP });
    }
  }

  /** @param {number} space @param {string} color */
  #add(space, color) {
    const tag = piece(
      `number-tag space ${color}`,
      svg("svg", TAG_FRAME, drawTag(String(space), 0)),
    );
    this.#tags.set(space, tag);
    this.element.append(tag);
    return tag;
  }
}
