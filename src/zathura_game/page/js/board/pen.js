// Points, as SVG writes them.

/** @import { Point } from "./layout.js" */

/** @param {Point[]} points */
export function line(points) {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join(" ")}`;
}

/** @param {Point} point @param {number} scale */
export function at({ x, y }, scale = 1) {
  return `translate(${x} ${y}) scale(${scale})`;
}
