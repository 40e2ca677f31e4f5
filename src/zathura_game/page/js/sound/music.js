// Playing the score, a bar at a time, while a game is being played and watched.

/** @import { Mood } from "./score.js" */
import { isSilent } from "../shared/role.js";
import { followSettings, settings } from "../shared/settings.js";
import { bar } from "./score.js";
import { schedule, wake } from "./synth.js";

const UNDER_THE_VOICE = 0.2;
const AHEAD_MS = 250;
// A table that has been left alone falls silent, and lets the device rest.
const LONGEST_IDLE_MS = 90_000;

export class Music {
  /** @type {Mood | undefined} */
  #mood;
  /** @type {GainNode | undefined} */
  #volume;
  #bars = 0;
  #nextAt = 0;
  #timer = 0;
  #idleFrom = 0;
  #speaking = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const update = () => this.#update();
    followSettings(update, signal);
    document.addEventListener("visibilitychange", update, { signal });
    // After a reload there is no sound until the first press.
    for (const press of ["click", "keydown", "role"]) addEventListener(press, update, { signal });
    for (const [event, speaking] of Object.entries({ speaking: true, spoken: false })) {
      const giveWay = () => {
        this.#speaking = speaking;
        this.#fadeTo(speaking ? UNDER_THE_VOICE : 1);
      };
      addEventListener(event, giveWay, { signal });
    }
    signal.addEventListener("abort", () => this.follow(undefined));
  }

  /** @param {Mood | undefined} mood none, to stop */
  follow(mood) {
    this.#mood = mood;
    this.#idleFrom = performance.now() + LONGEST_IDLE_MS;
    this.#update();
  }

  #update() {
    const wanted = settings.music && !isSilent() && !document.hidden;
    if (!this.#mood || !wanted || performance.now() > this.#idleFrom) {
      this.#fadeTo(0);
      clearTimeout(this.#timer);
      this.#volume = undefined;
      this.#timer = 0;
    } else if (!this.#timer) {
      this.#playBar(this.#mood);
    }
  }

  /** @param {Mood} mood */
  #playBar(mood) {
    const context = wake();
    if (!context) return;
    if (!this.#volume) {
      this.#volume = new GainNode(context, { gain: this.#speaking ? UNDER_THE_VOICE : 1 });
      this.#volume.connect(context.destination);
    }
    const { ms, notes } = bar(this.#bars++, mood);
    // A context that the system has interrupted would otherwise pile bars up.
    if (this.#nextAt - context.currentTime < ms / 1000) {
      const start = Math.max(this.#nextAt, context.currentTime);
      schedule(notes, this.#volume, start);
      this.#nextAt = start + ms / 1000;
    }
    const next = () => {
      this.#timer = 0;
      this.#update();
    };
    const left = 1000 * (this.#nextAt - context.currentTime) - AHEAD_MS;
    this.#timer = setTimeout(next, Math.max(AHEAD_MS, left));
  }

  /** @param {number} gain */
  #fadeTo(gain) {
    this.#volume?.gain.setTargetAtTime(gain, this.#volume.context.currentTime, 0.08);
  }
}
