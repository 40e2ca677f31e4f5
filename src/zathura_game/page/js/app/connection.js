// A screen's line to a stored game. A screen is only ever shown what has been stored.

/** @import { Listener } from "../host-types.js" */
/** @import { SavedGame, Shown } from "../protocol.js" */
import { sentenceFor } from "../shared/notice.js";
import { Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { aside, python } from "./python.js";
import { loadGame, NoSuchGame, onChange, saveGame } from "./store.js";

const RETRY_MS = 3000;
const PATIENCE_MS = 700;

let screens = 0;

/** The last that a screen was told. @type {{game: SavedGame, owed: Shown["owed"]} | undefined} */
export let latest;

export class Connection {
  /** @param {string} id @param {Listener} listener */
  constructor(id, listener) {
    this.id = id;
    this.listener = listener;
    this.screen = ++screens;
    this.closing = new AbortController();
    this.queue = Promise.resolve();
    this.isThinking = false;
    this.isLost = false;

    const { signal } = this.closing;
    onChange(id, () => this.catchUp(), signal);
    // A tab that was asleep may have missed the news.
    document.addEventListener("visibilitychange", () => this.catchUp(), { signal });
    setTimeout(() => {
      if (python.state === "loading") this.lose(tr("Starting the game…"), false);
    }, PATIENCE_MS);
    this.catchUp();
  }

  /** @param {number} number @param {string} act */
  act(number, act) {
    this.inTurn(async () => {
      try {
        await this.play(number, act);
      } catch (error) {
        this.listener.onMessage({ type: "refused", why: "not_saved", message: sentenceFor(error) });
      }
    });
  }

  close() {
    this.closing.abort();
    this.listener = { onMessage() {}, onLost() {} };
  }

  /** @param {number} number @param {string} act */
  async play(number, act) {
    for (;;) {
      const game = await loadGame(this.id);
      const after = await python.call("act", game, number, act);
      if ("why" in after) {
        await this.show(game);
        return this.listener.onMessage(after);
      }
      const saved = await saveGame(after);
      if (saved) return this.inTurn(() => this.show(saved));
    }
  }

  catchUp() {
    this.inTurn(async () => this.show(await loadGame(this.id)));
  }

  /** @param {SavedGame} game */
  async show(game) {
    // A screen that has lost its line expects the whole table again.
    if (this.isLost) this.screen = ++screens;
    if (this.closing.signal.aborted) return;
    const { messages, owed, may_think } = await python.call("show", game, this.screen);
    if (this.closing.signal.aborted) return;
    this.isLost = false;
    latest = { game, owed };
    for (const message of messages) this.listener.onMessage(message);
    if (may_think && aside.state === "stopped") aside.launch();
    if (owed === "moves") this.inTurn(async () => this.keep(await python.call("advance", game)));
    if (owed === "thought") this.think(game);
  }

  /** If another tab has played on first, its moves stand. @param {SavedGame} game */
  async keep(game) {
    await this.show((await saveGame(game)) ?? (await loadGame(this.id)));
  }

  /** @param {SavedGame} game */
  async think(game) {
    if (this.isThinking) return;
    this.isThinking = true;
    const thought = aside.call("advance", game);
    await thought.catch(() => {});
    this.isThinking = false;
    this.inTurn(async () => this.keep(await thought));
  }

  /** One thing at a time. @param {() => Promise<void>} task */
  inTurn(task) {
    this.queue = this.queue.then(async () => {
      try {
        if (!this.closing.signal.aborted) await task();
      } catch (error) {
        const mayPass = error instanceof Problem && !(error instanceof NoSuchGame);
        const forGood = !mayPass || python.state === "too-old";
        this.lose(sentenceFor(error), forGood);
        if (!forGood) setTimeout(() => this.catchUp(), RETRY_MS);
      }
    });
  }

  /** @param {string} sentence @param {boolean} forGood */
  lose(sentence, forGood) {
    this.isLost = true;
    this.listener.onLost(sentence, forGood);
  }
}
