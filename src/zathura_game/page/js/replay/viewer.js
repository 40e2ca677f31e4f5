// Playing, stepping and scrubbing through a whole game.

/** @import { Replay } from "../protocol.js" */
import { stayAwake } from "../game/awake.js";
import { Clock } from "../game/clock.js";
import { playFinale } from "../game/ending.js";
import { movesOf, Playback } from "../game/playback.js";
import { skipOnPress } from "../game/skipping.js";
import { Stage } from "../game/stage.js";
import { part, partOf } from "../shared/dom.js";
import { tr } from "../shared/words.js";

const UNATTENDED = { stand_in: false, away: false, host: false, replaceable: false };

export class Viewer {
  #moves;
  #playback;
  #slider = partOf(HTMLInputElement, "scrub");
  /** How many moves have been shown, counting the one that is under way. */
  #number = 0;
  #running = false;

  /**
   * @param {Replay} replay
   * @param {AbortSignal} signal
   */
  constructor({ players, edition, guide, story }, signal) {
    const clock = new Clock(signal);
    const seating = { players: players.map((each) => ({ ...each, ...UNATTENDED })), yours: [] };
    const moves = (this.#moves = movesOf(story));
    this.stage = new Stage({ edition, guide, seating }, moves[0].lines, clock);
    this.#playback = new Playback(clock, {
      onShown: (move) => {
        if (move !== moves.at(-1) || !this.stage.isOver) return;
        document.body.dataset.focus = "house";
        playFinale(this.stage, part("house"), clock);
      },
      onRest: () => this.#runOn(),
    });
    skipOnPress(this.#playback, signal);
    signal.addEventListener("abort", () => stayAwake(false));

    this.#slider.max = String(moves.length - 1);
    this.#slider.addEventListener("input", () => this.goTo(this.#slider.valueAsNumber));
    part("step-back").addEventListener("click", () => this.goTo(this.#number - 1));
    part("step-on").addEventListener("click", () => {
      this.goTo(this.#number);
      this.#step();
    });
    part("run").addEventListener("click", () => {
      if (this.#running) this.goTo(this.#number);
      else this.playFrom(this.#number % (moves.length - 1) || 0);
    });
    // A hidden tab takes no time over a move, so it would run straight to the end.
    document.addEventListener("visibilitychange", () => document.hidden && this.#run(false), {
      signal,
    });
    this.#point(0);
    part("transport").hidden = false;
    part("run").focus();
  }

  /** @param {number} wanted a number of moves */
  goTo(wanted) {
    const number = Math.max(0, Math.min(this.#moves.length - 1, wanted));
    this.#run(false);
    this.#point(number);
    this.#playback.cutTo(() => {
      const story = this.#moves.slice(0, number + 1).flatMap(({ lines }) => lines);
      this.stage.jumpTo(story);
    });
  }

  /** @param {number} number */
  playFrom(number) {
    this.goTo(number);
    this.#run(true);
    this.#step();
  }

  #step() {
    const move = this.#moves[this.#number + 1];
    if (!move) return this.#run(false);
    this.#point(this.#number + 1);
    this.#playback.add(() => this.stage, [move]);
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
    part("run").setAttribute("aria-label", running ? tr("Pause") : tr("Play"));
  }

  /** @param {number} number */
  #point(number) {
    this.#number = this.#slider.valueAsNumber = number;
    part("move-number").textContent = tr("Move {number} of {moves}", {
      number,
      moves: this.#slider.max,
    });
    this.#slider.setAttribute("aria-valuetext", part("move-number").textContent ?? "");
  }
}
