// Fits the board to its window or, where that would be too small to read, follows the action.

/** @import { Layout, Point } from "./layout.js" */
import { STEP } from "./layout.js";

/** The size of a step on screen, in pixels: the least that is readable, and a close-up's. */
const READABLE = 40 / STEP;
const CLOSE = 54 / STEP;

export class Camera {
  #window;
  #world;
  #toggle;
  #size = { width: 1, height: 1 };
  #target = { x: 0, y: 0 };
  #whole = false;

  /**
   * @param {HTMLElement} window
   * @param {HTMLElement} world
   * @param {HTMLElement} toggle switches between the close-up and the whole board
   */
  constructor(window, world, toggle) {
    this.#window = window;
    this.#world = world;
    this.#toggle = toggle;
    toggle.addEventListener("click", () => {
      this.#whole = !this.#whole;
      toggle.setAttribute("aria-pressed", String(this.#whole));
      this.#aim(true);
    });
    new ResizeObserver(() => this.#aim(false)).observe(window);
  }

  /** @param {Layout} layout */
  frame(layout) {
    this.#size = layout;
    this.#aim(false);
  }

  /** @param {Point} point */
  follow(point) {
    this.#target = point;
    this.#aim(true);
  }

  /** @param {boolean} glide */
  #aim(glide) {
    const { clientWidth, clientHeight } = this.#window;
    const { width, height } = this.#size;
    const fit = Math.min(clientWidth / width, clientHeight / height);
    const scale = fit >= READABLE || this.#whole ? fit : CLOSE;
    const x = offset(clientWidth, width * scale, this.#target.x * scale);
    const y = offset(clientHeight, height * scale, this.#target.y * scale);
    this.#toggle.hidden = fit >= READABLE;
    this.#world.classList.toggle("gliding", glide);
    this.#world.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }
}

/**
 * Centers the target as nearly as the board's edges allow.
 * @param {number} window
 * @param {number} board
 * @param {number} target
 */
function offset(window, board, target) {
  if (board <= window) return (window - board) / 2;
  return Math.max(window - board, Math.min(0, window / 2 - target));
}
