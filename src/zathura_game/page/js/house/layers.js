// The house's stage is 600 by 400. Whatever moves on it is a layer, which moves without repainting.

import { svg } from "../shared/dom.js";

/** @typedef {{x: number, y: number}} Point */

export const [WIDTH, HEIGHT] = [600, 400];

/** @type {Promise<void> | undefined} */
let loading;

/** Pictures may be used before they have come. If they fail to, the next call tries again. */
export function loadArt() {
  loading ??= fetch(new URL("../../house.svg", import.meta.url))
    .then(async (response) => {
      const sheet = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
      if (!sheet.getElementById("house-art")) throw new Error("No pictures of the house");
      document.body.append(sheet.documentElement);
    })
    .catch(() => {
      loading = undefined;
    });
  return loading;
}

/** A picture from house.svg. @param {string} name @param {Record<string, string>} attributes */
export function use(name, attributes = {}) {
  return svg("use", { href: `#house-${name}`, ...attributes });
}

/** A layer over the whole stage. @param {string} kind @param {...Element} content */
export function backdrop(kind, ...content) {
  return svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: `art ${kind}` }, ...content);
}

/** A square layer, which turns about its middle. */
export class Sprite {
  /**
   * @param {Point} at its middle on the stage
   * @param {number} size
   * @param {Element[]} content drawn around 0,0
   * @param {number} span how much of the drawing fits its size
   */
  constructor(at, size, content, span = size) {
    const viewBox = `${-span / 2} ${-span / 2} ${span} ${span}`;
    this.element = svg("svg", { viewBox, class: "art" }, ...content);
    this.size = size;
    this.at = at;
    this.put(at);
  }

  /** @param {Point} at */
  put(at) {
    const { size } = this;
    this.at = at;
    Object.assign(this.element.style, {
      left: `${(100 * (at.x - size / 2)) / WIDTH}%`,
      top: `${(100 * (at.y - size / 2)) / HEIGHT}%`,
      width: `${(100 * size) / WIDTH}%`,
      height: `${(100 * size) / HEIGHT}%`,
    });
  }

  /** A keyframe, this far from where it was put. */
  pose(dx = 0, dy = 0, turn = 0, scale = 1) {
    const [x, y] = [(100 * dx) / this.size, (100 * dy) / this.size];
    return { transform: `translate(${x}%, ${y}%) rotate(${turn}deg) scale(${scale})` };
  }
}

/** A sprite of what is drawn in its place. @param {Point} at @param {number} size @param {Element} content */
export function cutOut(at, size, content) {
  return new Sprite(at, size, [svg("g", { transform: `translate(${-at.x} ${-at.y})` }, content)]);
}
