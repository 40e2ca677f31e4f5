// Plays the server's moves out one by one, at this screen's own pace.

/** @import { Frame, Line } from "../shared/types.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Stage } from "./stage.js" */
import { SCENES } from "./scenes.js";

const MS_A_LETTER = 20;

export class Playback {
  #clock;
  #onRest;
  #onLine;
  /** @type {(() => unknown)[]} */
  #queue = [];
  playing = false;

  /**
   * @param {Clock} clock
   * @param {(line: Line) => void} onLine called as each event begins
   * @param {() => void} onRest called after each move
   */
  constructor(clock, onLine, onRest) {
    this.#clock = clock;
    this.#onLine = onLine;
    this.#onRest = onRest;
  }

  /**
   * @param {() => Stage} stage the one that is current when the frames come up
   * @param {Frame[]} frames
   */
  add(stage, frames) {
    this.#enqueue(frames.map((frame) => () => this.#play(stage(), frame)));
  }

  /**
   * Drop whatever has not been shown, and then run `show`.
   * @param {() => void} show
   */
  cutTo(show) {
    this.#queue = [];
    this.#clock.hurry();
    this.#enqueue([show]);
  }

  /** @param {() => void} step to run once everything before it has been shown */
  afterwards(step) {
    this.#enqueue([step]);
  }

  /** Skip the rest of the move that is being shown. */
  skip() {
    if (this.playing) this.#clock.hurry();
  }

  /** @param {(() => unknown)[]} steps */
  async #enqueue(steps) {
    this.#queue.push(...steps);
    if (this.playing) return;
    this.playing = true;
    for (let step = this.#queue.shift(); step; step = this.#queue.shift()) {
      this.#clock.relax();
      await step();
      this.playing = this.#queue.length > 0;
      this.#onRest();
    }
  }

  /**
   * @param {Stage} stage
   * @param {Frame} frame
   */
  async #play(stage, { lines, view }) {
    for (const line of lines) {
      const began = performance.now();
      const scene = SCENES[line.kind] ?? {};
      this.#onLine(line);
      await scene.reveal?.(stage, line);
      stage.tell(line);
      await scene.act?.(stage, line);
      scene.change?.(stage.view, line);
      stage.show(stage.view);
      // The last sentence before a question stays up anyway, so nobody need wait for it.
      if (line === lines.at(-1) && view.prompt && this.#queue.length === 0) break;
      const ms = scene.ms ?? line.text.length * MS_A_LETTER;
      await this.#clock.wait(ms * this.#clock.slowness - (performance.now() - began));
    }
    stage.show(view);
  }
}
