// Time on stage. Every pause, movement and sound goes through here, so that all can be skipped.

/** @import { Music } from "../sound/music.js" */
/** @import { Mood } from "../sound/score.js" */
/** @import { Sound } from "../sound/sounds.js" */
import { role } from "../shared/role.js";
import { settings } from "../shared/settings.js";
import { SOUNDS } from "../sound/sounds.js";
import { play, silence } from "../sound/synth.js";
import { hush } from "../sound/voice.js";

export const STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");
const SLOWNESS = /** @type {Record<string, number>} */ ({ young: 1.8, quick: 0.5 });
const SLOWEST_MOTION = 1.3;
// A phone that wakes up is handed the moves that it missed a moment later.
const WAKING_MS = 500;

/** @param {() => void} action @returns how to call it off */
function afterNextFrame(action) {
  let timer = 0;
  const frame = requestAnimationFrame(() => (timer = setTimeout(action)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

export class Clock {
  /** Whether the other screens at the table have left this one far behind. */
  behind = false;
  /** Scales the movements of the event that is on stage. */
  tempo = 1;
  #signal;
  /** @type {Promise<Music | undefined> | undefined} */
  #music;
  #hurrying = false;
  #awakeFrom = 0;
  /** @type {Set<() => void>} */
  #underWay = new Set();

  /** @param {AbortSignal} signal once the screen is left, no wait ever ends */
  constructor(signal) {
    this.#signal = signal;
    signal.addEventListener("abort", () => this.hurry());
    const follow = () => {
      if (!document.hidden) this.#awakeFrom = performance.now() + WAKING_MS;
      else if (this.unwatched) this.hurry();
      else hush();
    };
    document.addEventListener("visibilitychange", follow, { signal });
  }

  /** Nobody looks at a hidden tab, so it keeps up with the game. A young reader's waits instead. */
  get unwatched() {
    if (role.console) return true;
    return settings.pace !== "young" && (document.hidden || performance.now() < this.#awakeFrom);
  }

  get hurrying() {
    return this.#hurrying || this.unwatched;
  }

  /** How many times longer than usual everything takes. */
  get slowness() {
    const pace = this.behind && settings.pace !== "young" ? "quick" : settings.pace;
    return SLOWNESS[pace] ?? 1;
  }

  /** End what is under way, and take no time until `relax`. */
  hurry() {
    this.#hurrying = true;
    for (const finish of this.#underWay) finish();
    silence();
    hush();
  }

  relax() {
    this.#hurrying = false;
  }

  /** @param {Sound | false | undefined} name */
  sound(name) {
    if (name && !this.hurrying) play(SOUNDS[name]);
  }

  /** The music is fetched with the first move, and the game does without if it never comes. @param {Mood | undefined} mood */
  setMood(mood) {
    this.#music ??= import("../sound/music.js").then(
      ({ Music }) => new Music(this.#signal),
      () => undefined,
    );
    this.#music.then((music) => this.#signal.aborted || music?.follow(mood));
  }

  /** @param {Promise<unknown>} event waited for until it happens, or is skipped */
  async waitFor(event) {
    await this.#until((done) => {
      event.then(done);
      return () => {};
    });
  }

  /**
   * @param {number} ms real time, whatever the pace
   * @param {Promise<unknown>} [sooner] ends the wait early
   */
  async wait(ms, sooner) {
    if (ms <= 0 && !this.#signal.aborted) return;
    await this.#until((done) => {
      const timer = setTimeout(done, ms);
      sooner?.then(done);
      return () => clearTimeout(timer);
    });
  }

  /**
   * Callers set the end state themselves, so skipping an animation leaves nothing undone.
   * @param {Element} element
   * @param {(Keyframe | string)[]} poses keyframes, or only their transforms
   * @param {number} ms at the usual pace
   */
  async animate(element, poses, ms, easing = "ease-out") {
    if (STILLNESS.matches) return;
    const keyframes = poses.map((pose) => (typeof pose === "string" ? { transform: pose } : pose));
    await this.#until((done) => {
      const duration = ms * this.tempo * Math.min(this.slowness, SLOWEST_MOTION);
      // Whatever the scene adds is drawn in a still frame first, so that the movement drops none.
      let animation = new Animation(new KeyframeEffect(element, keyframes, duration));
      animation.pause();
      const due = performance.now() + duration;
      const callOff = afterNextFrame(() => {
        animation.cancel();
        const left = Math.max(duration / 2, due - performance.now());
        animation = element.animate(keyframes, { duration: left, easing });
        animation.onfinish = done;
      });
      return () => {
        callOff();
        animation.cancel();
      };
    });
  }

  /**
   * @param {(done: () => void) => () => void} start begins something, and returns how to stop it
   * @returns {Promise<void>}
   */
  #until(start) {
    return new Promise((resolve) => {
      const end = () => this.#signal.aborted || resolve();
      if (this.hurrying || this.#signal.aborted) return void end();
      const finish = () => {
        this.#underWay.delete(finish);
        stop();
        end();
      };
      const stop = start(finish);
      this.#underWay.add(finish);
    });
  }
}
