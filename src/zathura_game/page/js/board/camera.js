// Fits the board to its window or, where that would be too small to read, follows the action.

/** @import { Layout, Point } from "./layout.js" */
import { STEP } from "./layout.js";

/** The size of a step on screen, in pixels: the least that is readable, and a close-up's. */
const READABLE = 34 / STEP;
const CLOSE = 50 / STEP;
/** A finger that moves less than this is tapping. */
const DRAG_PX = 8;

export class Camera {
  #window;
  #world;
  #toggle;
  #size = { width: 1, height: 1 };
  /** The window's size is kept, since asking in mid-move would lay the page out again. */
  #view = { clientWidth: 0, clientHeight: 0 };
  #target = { x: 0, y: 0 };
  #whole = false;
  #standingBack = false;
  /** Called when the window changes size. */
  onResize = () => {};
  #shown = { x: 0, y: 0, scale: 1 };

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
    this.#allowDragging();
    new ResizeObserver(() => {
      this.#measure();
      this.onResize();
      this.#aim(false);
    }).observe(window);
  }

  /** The window's width over its height, within reason. */
  get shape() {
    const { clientWidth, clientHeight } = this.#window;
    return Math.max(0.5, Math.min(3, clientWidth / clientHeight || 2));
  }

  /** @param {Layout} layout */
  frame(layout) {
    this.#size = layout;
    this.#world.style.width = `${layout.width}px`;
    this.#measure();
    this.#aim(false);
  }

  /** @param {Point} point */
  follow(point) {
    this.#target = point;
    this.#aim(true);
  }

  /** @param {boolean} standingBack */
  standBack(standingBack) {
    this.#standingBack = standingBack;
    this.#aim(!standingBack);
  }

  /** @param {number} clientX @param {number} clientY */
  onBoard(clientX, clientY) {
    // Where it is just now, which may be on its way to where it was aimed.
    const { left, top, width } = this.#world.getBoundingClientRect();
    const scale = width / this.#size.width;
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  #allowDragging() {
    const window = this.#window;
    let dragged = false;
    window.addEventListener("pointerdown", (down) => {
      dragged = false;
      const { left, top, width, height } = window.getBoundingClientRect();
      const middle = this.onBoard(left + width / 2, top + height / 2);
      window.setPointerCapture(down.pointerId);
      window.onlostpointercapture = () => (window.onpointermove = null);
      window.onpointermove = ({ clientX, clientY }) => {
        const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
        dragged ||= Math.hypot(dx, dy) > DRAG_PX;
        if (!dragged) return;
        this.#target = {
          x: middle.x - dx / this.#shown.scale,
          y: middle.y - dy / this.#shown.scale,
        };
        this.#aim(false);
      };
    });
    window.addEventListener("click", (click) => dragged && click.stopPropagation());
  }

  #measure() {
    const { clientWidth, clientHeight } = this.#window;
    this.#view = { clientWidth, clientHeight };
  }

  /** @param {boolean} glide */
  #aim(glide) {
    const { clientWidth, clientHeight } = this.#view;
    const { width, height } = this.#size;
    const fit = Math.min(clientWidth / width, clientHeight / height);
    const scale = fit >= READABLE || this.#whole || this.#standingBack ? fit : CLOSE;
    const x = offset(clientWidth, width * scale, this.#target.x * scale);
    const y = offset(clientHeight, height * scale, this.#target.y * scale);
    this.#shown = { x, y, scale };
    this.#toggle.hidden = fit >= READABLE;
    this.#window.classList.toggle("draggable", scale > fit);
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
