// The spinner on the console.

/** @import { Clock } from "../game/clock.js" */
import { html, part, svg } from "../shared/dom.js";

const MAX_NUMBERED_FACES = 12;
const FRAME = { viewBox: "-50 -50 100 100", class: "art", "aria-hidden": "true" };

/** @param {number} degrees clockwise from the top @param {number} radius */
function onDial(degrees, radius) {
  const angle = (degrees * Math.PI) / 180;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

/** @param {number[]} faces */
function drawDial(faces) {
  const width = 360 / faces.length;
  const wedges = faces.flatMap((face, index) => {
    const [from, to] = [-0.5, 0.5].map((edge) => onDial((index + edge) * width, 44));
    const d = `M0 0 ${from.x} ${from.y}A44 44 0 0 1 ${to.x} ${to.y}Z`;
    const ink = { class: index % 2 ? "wedge odd" : "wedge" };
    const wedge = faces.length > 1 ? svg("path", { d, ...ink }) : svg("circle", { r: 44, ...ink });
    if (faces.length > MAX_NUMBERED_FACES) return [wedge];
    return [wedge, svg("text", onDial(index * width, 34), String(face))];
  });
  return svg("svg", FRAME, svg("circle", { r: 48, class: "rim" }), ...wedges);
}

export class Spinner {
  #faces;
  #clock;
  #needle = svg("svg", FRAME, svg("path", { class: "needle", d: "M0-29 9-8 5 20H-5L-9-8Z" }));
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
    const turns = [from, this.#angle + 1080].map((angle) => ({ transform: `rotate(${angle}deg)` }));
    await this.#clock.animate(this.#needle, turns, 700, "cubic-bezier(.2, .7, .3, 1.03)");
    this.show(number);
  }
}
