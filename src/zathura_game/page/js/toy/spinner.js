// The spinner on the console.

/** @import { Clock } from "../game/clock.js" */
import { onDial } from "../board/pen.js";
import { html, part, svg } from "../shared/dom.js";

const MAX_NUMBERED_FACES = 12;
const FRAME = { viewBox: "-50 -50 100 100", class: "art", "aria-hidden": "true" };

/** @param {number[]} faces */
export function drawDial(faces) {
  const width = 1 / faces.length;
  const wedges = faces.flatMap((face, index) => {
    const [from, to] = [-0.5, 0.5].map((edge) => onDial((index + edge) * width, 43));
    const d = `M0 0 ${from.x} ${from.y}A43 43 0 0 1 ${to.x} ${to.y}Z`;
    const ink = { class: index % 2 ? "wedge odd" : "wedge" };
    const wedge = faces.length > 1 ? svg("path", { d, ...ink }) : svg("circle", { r: 43, ...ink });
    if (faces.length > MAX_NUMBERED_FACES) return [wedge];
    return [wedge, svg("text", onDial(index * width, 33), String(face))];
  });
  return svg(
    "svg",
    FRAME,
    svg("circle", { r: 49, class: "rim" }),
    svg("circle", { r: 46, class: "knurl" }),
    ...wedges,
    svg("circle", { r: 23, class: "well" }),
  );
}

function drawNeedle() {
  return svg(
    "svg",
    FRAME,
    svg("path", { class: "needle", d: "M0-28 11-10 5-11V10L9 22 0 18-9 22-5 10V-11L-11-10Z" }),
    svg("path", { class: "facet", d: "M0-26 9-11 4-12V10L7 20 0 17Z" }),
  );
}

export class Spinner {
  #faces;
  #clock;
  #needle = drawNeedle();
  #hub = html("span", { class: "hub", "aria-hidden": "true" });
  #angle = 0;

  /**
   * @param {number[]} faces
   * @param {Clock} clock
   */
  constructor(faces, clock) {
    this.#faces = faces;
    this.#clock = clock;
    part("dial").replaceChildren(drawDial(faces), this.#needle, this.#hub);
  }

  /** @param {number | undefined} number */
  show(number) {
    this.#angle = number ? (360 * this.#faces.indexOf(number)) / this.#faces.length : 0;
    this.#needle.style.transform = `rotate(${this.#angle}deg)`;
    this.#hub.textContent = String(number ?? "");
  }

  /** @param {number} number */
  async spin(number) {
    const from = this.#angle;
    this.show(number);
    this.#hub.textContent = "";
    const turns = [from, this.#angle + 1080].map((angle) => `rotate(${angle}deg)`);
    await this.#clock.animate(this.#needle, turns, 700, "cubic-bezier(.2, .7, .3, 1.03)");
    this.show(number);
  }
}
