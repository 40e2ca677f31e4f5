// Time on stage. Every pause and movement goes through here, so that all of them can be skipped.

const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");

export class Clock {
  /** How many times longer than usual everything takes. */
  slowness = 1;
  #hurrying = false;
  /** @type {Set<() => void>} */
  #underWay = new Set();

  constructor() {
    // Nobody is looking at a hidden tab, so it keeps up with the game instead.
    document.addEventListener("visibilitychange", () => document.hidden && this.hurry());
  }

  get hurrying() {
    return this.#hurrying || document.hidden;
  }

  /** End what is under way, and take no time until `relax`. */
  hurry() {
    this.#hurrying = true;
    for (const finish of this.#underWay) finish();
  }

  relax() {
    this.#hurrying = false;
  }

  /** @param {number} ms real time, whatever the pace */
  async wait(ms) {
    if (this.hurrying || ms <= 0) return;
    await this.#until((done) => {
      const timer = setTimeout(done, ms);
      return () => clearTimeout(timer);
    });
  }

  /**
   * Callers set the end state themselves, so skipping an animation leaves nothing undone.
   * @param {Element} element
   * @param {Keyframe[]} keyframes
   * @param {number} ms at the usual pace
   */
  async animate(element, keyframes, ms, easing = "ease-out") {
    if (this.hurrying || STILLNESS.matches) return;
    await this.#until((done) => {
      const duration = ms * Math.min(this.slowness, 1.3);
      const animation = element.animate(keyframes, { duration, easing });
      animation.onfinish = done;
      return () => animation.cancel();
    });
  }

  /**
   * @param {(done: () => void) => () => void} start begins something, and returns how to stop it
   * @returns {Promise<void>}
   */
  #until(start) {
    return new Promise((resolve) => {
      const finish = () => {
        this.#underWay.delete(finish);
        stop();
        resolve();
      };
      const stop = start(finish);
      this.#underWay.add(finish);
    });
  }
}
