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

/** @param {number} turns clockwise from the top @param {number} radius */
export function onDial(turns, radius) {
  const angle = 2 * Math.PI * turns;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}
