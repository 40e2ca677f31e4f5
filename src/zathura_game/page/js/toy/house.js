// The house, as a jigsaw that is blasted apart and flies back together.

/** @import { Clock } from "../game/clock.js" */
import { html, stamp, svg } from "../shared/dom.js";
import { trn } from "../shared/words.js";
import { cut } from "./jigsaw.js";

const [WIDTH, HEIGHT] = [240, 160];
let clips = 0;

export class House {
  #clock;
  /** In the order in which they are lost: from the roof down, and the door last. */
  #pieces;

  /**
   * @param {number} count
   * @param {Clock} clock
   */
  constructor(count, clock) {
    this.#clock = clock;
    const fromDoor = (/** @type {{x: number, y: number}} */ { x, y }) =>
      Math.hypot((x - WIDTH / 2) / 3, y - HEIGHT);
    const shapes = cut(count, WIDTH, HEIGHT).sort((a, b) => fromDoor(b) - fromDoor(a));
    const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: "art" };
    this.#pieces = shapes.map(({ outline, x, y }) => {
      const id = `jigsaw-${clips++}`;
      const element = svg(
        "svg",
        frame,
        svg("clipPath", { id }, svg("path", { d: outline })),
        svg("g", { "clip-path": `url(#${id})` }, stamp("house")),
        svg("path", { d: outline, class: "cut" }),
      );
      element.style.transformOrigin = `${(100 * x) / WIDTH}% ${(100 * y) / HEIGHT}%`;
      const away = `translate(${(x / WIDTH - 0.5) * 260 + 10}%, -130%) rotate(${x > WIDTH / 2 ? 300 : -300}deg)`;
      return { element, away, x: (100 * x) / WIDTH, y: (100 * y) / HEIGHT };
    });
    const gaps = svg(
      "svg",
      frame,
      svg("path", { class: "gaps", d: shapes.map((s) => s.outline).join("") }),
    );
    this.element = html(
      "div",
      { class: "jigsaw", role: "img" },
      gaps,
      ...this.#pieces.map((p) => p.element),
    );
  }

  /** @param {number} left */
  show(left) {
    const count = this.#pieces.length;
    for (const [index, { element }] of this.#pieces.entries()) {
      element.classList.toggle("gone", index < count - left);
    }
    const label = trn(
      "The house: {left} of {count} piece",
      "The house: {left} of {count} pieces",
      count,
      { left },
    );
    this.element.setAttribute("aria-label", label);
  }

  /** The piece whose loss leaves this many, and its middle in percent. @param {number} left */
  nextToGo(left) {
    return this.#pieces[this.#pieces.length - left - 1];
  }

  /** @param {number} left */
  async losePiece(left) {
    const { element, away } = this.nextToGo(left);
    const shakes = [0, -5, 5, -4, 3, 0].map((x) => ({
      transform: `translate(${x}%) rotate(${x / 2}deg)`,
    }));
    const flight = [
      { transform: "none" },
      { opacity: 1, offset: 0.7 },
      { transform: away, opacity: 0 },
    ];
    await Promise.all([
      this.#clock.animate(this.element, shakes, 400),
      this.#clock.animate(element, flight, 950),
    ]);
    this.show(left);
  }

  /** Every piece is left adrift in space. */
  async scatter() {
    await Promise.all(
      this.#pieces.map(({ element, x, y }, index) => {
        const turn = ((index * 67) % 110) - 55;
        const adrift = `translate(${(x - 50) * 0.16}%, ${(y - 50) * 0.16}%) rotate(${turn}deg) scale(.62)`;
        element.classList.remove("gone");
        element.style.transform = adrift;
        return this.#clock.animate(element, [{ transform: "none" }, { transform: adrift }], 1800);
      }),
    );
  }

  /** The missing pieces fly home. */
  async restore() {
    const missing = this.#pieces.filter(({ element }) => element.classList.contains("gone"));
    this.show(this.#pieces.length);
    await Promise.all(
      missing.reverse().map(({ element, away }, index) => {
        const lost = { transform: away, opacity: 0 };
        const keyframes = [
          lost,
          { ...lost, offset: (0.6 * index) / missing.length },
          { transform: "none", opacity: 1 },
        ];
        return this.#clock.animate(element, keyframes, 1300);
      }),
    );
  }
}
