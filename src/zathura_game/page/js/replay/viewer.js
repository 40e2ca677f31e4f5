// Playing, stepping and scrubbing through a whole game.

/** @import { Edition, Frame, Player } from "../shared/types.js" */
import { stayAwake } from "../game/awake.js";
import { Clock } from "../game/clock.js";
import { Playback } from "../game/playback.js";
import { skipOnPress } from "../game/skipping.js";
import { Stage } from "../game/stage.js";
import { part, partOf } from "../shared/dom.js";

export class Viewer {
  #frames;
  #playback;
  #slider = partOf(HTMLInputElement, "scrub");
  /** How many moves have been shown, counting the one that is under way. */
  #number = 0;
  #running = false;

  /** @param {{players: Player[], edition: Edition, frames: Frame[]}} replay */
  constructor({ players, edition, frames }) {
    const clock = new Clock();
    const seats = players.map((each) => ({ ...each, stand_in: false, away: false, host: false }));
    const seating = { players: seats, yours: [] };
    this.#frames = frames;
    this.stage = new Stage({ edition, seating, view: frames[0].view }, clock);
    this.#playback = new Playback(
      clock,
      () => {},
      () => this.#runOn(),
    );
    skipOnPress(this.#playback);

    this.#slider.max = String(frames.length - 1);
    this.#slider.addEventListener("input", () => this.goTo(this.#slider.valueAsNumber));
    part("step-back").addEventListener("click", () => this.goTo(this.#number - 1));
    part("step-on").addEventListener("click", () => {
      this.goTo(this.#number);
      this.#step();
    });
    part("run").addEventListener("click", () => {
      if (this.#running) this.goTo(this.#number);
      else this.playFrom(this.#number % (frames.length - 1) || 0);
    });
    // A hidden tab takes no time over a move, so it would run straight to the end.
    document.addEventListener("visibilitychange", () => document.hidden && this.#run(false));
    part("transport").hidden = false;
    part("run").focus();
  }

  /** @param {number} wanted a number of moves */
  goTo(wanted) {
    const number = Math.max(0, Math.min(this.#frames.length - 1, wanted));
    this.#run(false);
    this.#point(number);
    this.#playback.cutTo(() => {
      const story = this.#frames.slice(0, number + 1).flatMap(({ lines }) => lines);
      this.stage.jumpTo(story, this.#frames[number].view);
    });
  }

  /** @param {number} number */
  playFrom(number) {
    this.goTo(number);
    this.#run(true);
    this.#step();
  }

  #step() {
    const frame = this.#frames[this.#number + 1];
    if (!frame) return this.#run(false);
    this.#point(this.#number + 1);
    this.#playback.add(() => this.stage, [frame]);
    // With more to come, the move's last sentence gets its time to be read.
    if (this.#running) this.#playback.afterwards(() => {});
  }

  #runOn() {
    // After the playback's own loop has ended, so that only one is ever under way.
    queueMicrotask(() => this.#running && !this.#playback.playing && this.#step());
  }

  /** @param {boolean} running */
  #run(running) {
    this.#running = running;
    stayAwake(running);
    part("run").classList.toggle("running", running);
    part("run").ariaLabel = running ? "Pause" : "Play";
  }

  /** @param {number} number */
  #point(number) {
    this.#number = this.#slider.valueAsNumber = number;
    part("move-number").textContent = `Move ${number} of ${this.#slider.max}`;
    this.#slider.ariaValueText = part("move-number").textContent;
  }
}
