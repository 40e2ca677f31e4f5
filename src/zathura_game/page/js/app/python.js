// Calling Python. app/calls.py lists the calls.

/** @import { Arrival, Chances, CheckedEdition, Guide, Newcomers } from "../protocol.js" */
/** @import { Recap, RefusedMessage, Replay, SavedGame, Setup, Shown, Summary } from "../protocol.js" */
/** @import { Box, Editions, Entry, Item, Lacking, Listing, Logbook, Press, Pressed } from "../protocol.js" */
/** @import { Source, TakenIn } from "../protocol.js" */
import { Problem } from "../shared/problem.js";
import { language, tr } from "../shared/words.js";
import { canRunPython } from "./support.js";

/**
 * @typedef {object} Calls
 * @property {(setup: Setup) => SavedGame} start
 * @property {(setup: Setup) => SavedGame} start_by_message
 * @property {(record: Blob) => SavedGame} carry_on
 * @property {(game: SavedGame) => SavedGame} again
 * @property {(game: SavedGame, number: number, act: string) => SavedGame | RefusedMessage} act
 * @property {(game: SavedGame) => SavedGame} advance
 * @property {(game: SavedGame, screen: number) => Shown} show
 * @property {(game: SavedGame) => Guide} guide
 * @property {(game: SavedGame) => Summary | null} summary
 * @property {(game: SavedGame) => string} record
 * @property {(game: SavedGame) => string} logged_record
 * @property {(game: SavedGame | Blob) => Replay} replay
 * @property {(game: SavedGame | Blob) => Recap} recap
 * @property {(game: SavedGame | Blob) => Chances[]} chances
 * @property {(file: Blob) => CheckedEdition} check_edition
 * @property {(edition: Press["edition"]) => Box} box
 * @property {(press: Press) => Pressed} press
 * @property {(request: Blob, job: string) => unknown} workshop
 * @property {(game: SavedGame) => string} link
 * @property {(text: string) => SavedGame} read_link
 * @property {(game: SavedGame) => Newcomers} newcomers
 * @property {(game: SavedGame, kin: Item[]) => Arrival & {item: SavedGame}} merge_link
 * @property {(part: Blob, kin: Item[], source: Source) => TakenIn} take_in
 * @property {(stored: Item[]) => Editions} editions
 * @property {(game: SavedGame) => Entry | null} entry
 * @property {(games: [Listing, unknown][], shown: number, tried: boolean) => Logbook | Lacking} logbook
 * @property {(games: Listing[], name: string, until: number | null) => Record<string, string[]>} marks_for_name
 */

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
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} given
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  async call(name, ...given) {
    const [first, ...rest] = given;
    const file = first instanceof Blob ? await bytesOf(first) : undefined;
    if (!this.worker) this.launch();
    if (!this.worker) throw new Problem(whyNotReady());
    const call = { name, given: JSON.stringify(file ? rest : given), language, file };
    this.worker.postMessage({ ...call, aside: this === aside });
    const answer = await new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
    if (answer.needs_validator && this !== aside) return aside.call(name, ...given);
    if (answer.problem) throw Problem.from(answer.problem);
    return answer.result;
  }

  launch() {
    if (!canRunPython()) return this.become("too-old");
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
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

/** @param {Blob} file */
export function bytesOf(file) {
  return file.arrayBuffer().catch(() => {
    throw new Problem(tr("That file cannot be read. Choose it again."));
  });
}

/** Answers acts, so it is given nothing slow. */
export const python = new Python();
/** Thinks, simulates and validates. It starts when it is first needed. */
export const aside = new Python();
