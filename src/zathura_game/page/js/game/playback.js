// Plays moves out one by one, at this screen's own pace.

/** @import { Frame, Line } from "../shared/types.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Stage } from "./stage.js" */
import { offerTip } from "../learning/tips.js";
import { dialogsClosed, isDialogOpen } from "../shared/dialogs.js";
import { settings } from "../shared/settings.js";
import { say } from "../sound/voice.js";
import { isHeld, read } from "./reading.js";
import { SCENES } from "./scenes.js";

const MS_A_LETTER = 20;
const TIP_MS_A_LETTER = 40;
// About two rounds of four players.
const FAR_BEHIND_MOVES = 20;

export class Playback {
  #clock;
  #onRest;
  #onLine;
  /** @type {(() => unknown)[]} */
  #queue = [];
  #cutting = false;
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
   * @param {() => unknown} show
   */
  cutTo(show) {
    this.#queue = [];
    this.#cutting = true;
    this.#clock.hurry();
    this.#enqueue([show]);
  }

  /** @param {() => unknown} step to run once everything before it has been shown */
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
      this.#cutting = false;
      this.#clock.relax();
      this.#clock.behind = this.#queue.length > FAR_BEHIND_MOVES;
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
    const clock = this.#clock;
    for (const line of lines) {
      // Behind a dialog nobody would see an event, and no screen reader would hear it.
      if (isDialogOpen()) await clock.waitFor(dialogsClosed());
      const began = performance.now();
      const scene = SCENES[line.kind] ?? {};
      this.#onLine(line);
      clock.sound(scene.suspense);
      await scene.reveal?.(stage, line);
      stage.tell(line);

      // No skip passes a young reader's card, and the tap that ends it skips nothing else.
      const held = isHeld(line);
      if (held && !this.#cutting) clock.relax();
      clock.sound(scene.sound?.(line));
      await Promise.all([scene.act?.(stage, line), read(line, clock)]);
      if (held && !this.#cutting) clock.relax();
      scene.change?.(stage.view, line, stage.edition);
      stage.show(stage.view);

      // The last sentence before a question stays up anyway, so nobody need wait for it.
      const last = line === lines.at(-1) && view.prompt !== null && this.#queue.length === 0;
      const ms = last || held ? 0 : (scene.ms ?? line.text.length * MS_A_LETTER);
      await clock.wait(ms * clock.slowness - (performance.now() - began));
      await this.explain(stage, line, last);
    }
    stage.show(view);
  }

  /**
   * Show the line's tip, if it has one that is new.
   * @param {Stage} stage
   * @param {Line} line
   * @param {boolean} last
   */
  async explain(stage, line, last) {
    const clock = this.#clock;
    const tip = clock.unwatched ? undefined : offerTip(line, stage, clock.hurrying);
    if (!tip || clock.hurrying) return;
    const spoken = settings.readAloud && clock.waitFor(say(tip.text));
    const ms = last ? 0 : tip.text.length * TIP_MS_A_LETTER * clock.slowness;
    await Promise.all([spoken, clock.wait(ms, tip.dismissed)]);
  }
}
