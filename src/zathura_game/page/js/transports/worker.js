// Calling Python. app/calls.py lists the calls.

import { canRunPython } from "../app/support.js";
import { bytesOf } from "../shared/files.js";
/** @import { Calls, SavedGame, Services } from "../protocol.js" */
import { Problem } from "../shared/problem.js";
import { language, tr } from "../shared/words.js";

/** A service also takes a game in place of its record. @typedef {Calls & Record<keyof Services, (request: Blob | SavedGame) => unknown>} All */

export function whyNotReady() {
  return python.state === "too-old"
    ? tr(
        "This browser is too old for the Zathura app. Please update it, or use another device. An iPhone or iPad needs iOS 16.4 or newer.",
      )
    : tr("The game could not be loaded. Check your connection, and try again.");
}

/** One worker. It fires `change` as it loads. If it fails, the next call starts another. */
class Python extends EventTarget {
  constructor() {
    super();
    /** @type {"stopped" | "loading" | "ready" | "failed" | "too-old"} */
    this.state = "stopped";
    this.percent = 0;
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {{resolve: (answer: any) => void, reject: (error: Error) => void}[]} */
    this.waiting = [];
  }

  /** Resolves once it is ready, however many tries that takes. @returns {Promise<void>} */
  start() {
    if (!this.worker) this.launch();
    return new Promise((resolve) => {
      const check = () => {
        if (this.state === "ready") resolve();
        else this.addEventListener("change", check, { once: true });
      };
      check();
    });
  }

  /**
   * @template {keyof All} Name
   * @param {Name} name
   * @param {Parameters<All[Name]>} given
   * @returns {Promise<ReturnType<All[Name]>>}
   */
  async call(name, ...given) {
    const [first, ...rest] = given;
    const file = first instanceof Blob ? await bytesOf(first) : undefined;
    if (!this.worker) this.launch();
    if (!this.worker) throw new Problem(whyNotReady());
    const call = { name, given: JSON.stringify(file ? rest : given), language, file };
    this.worker.postMessage({ ...call, aside: this === aside });
    const answer = await new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
    if (answer.aside && this !== aside) return aside.call(name, ...given);
    if (answer.problem) throw Problem.from(answer.problem);
    return answer.result;
  }

  launch() {
    if (!canRunPython()) return this.become("too-old");
    this.worker = new Worker(new URL("../app/worker.js", import.meta.url), { type: "module" });
    this.worker.addEventListener("error", () => this.stop());
    this.worker.addEventListener("message", ({ data }) => {
      if (data.answer) this.waiting.shift()?.resolve(data.answer);
      else if (data.ready) this.become("ready", 100);
      else if (data.percent) this.become("loading", data.percent);
      else if (data.inPython && this.state === "ready") {
        this.waiting.shift()?.reject(new Error(data.failure));
      } else {
        console.warn(data.failure);
        this.stop();
      }
    });
    this.become("loading");
  }

  stop() {
    this.worker?.terminate();
    this.worker = undefined;
    this.become("failed");
    for (const { reject } of this.waiting.splice(0)) reject(new Problem(whyNotReady()));
  }

  /** @param {Python["state"]} state */
  become(state, percent = 0) {
    this.state = state;
    this.percent = percent;
    this.dispatchEvent(new Event("change"));
  }
}

/** Answers acts, so it is given nothing slow. */
export const python = new Python();
/** Thinks, simulates and validates. It starts when it is first needed. */
export const aside = new Python();
