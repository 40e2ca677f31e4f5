// A screen's line to a stored game. A screen is only ever shown what has been stored.

/** @import { Listener, TableExtras } from "../host-types.js" */
/** @import { Act, Progress, Reaction, SavedGame } from "../protocol.js" */
import { sentenceFor } from "../shared/notice.js";
import { loaded, Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { aside, python } from "../transports/worker.js";
import { loadGame, NoSuchGame, onChange, saveGame } from "./store.js";

const RETRY_MS = 3000;
const PATIENCE_MS = 700;

let screens = 0;

/** The game that a screen was last shown, and whether more moves are owed. @type {Progress | undefined} */
export let latest;

export class Connection {
  /** @param {string} id @param {Listener} listener @param {(extras: TableExtras) => void} onLive */
  constructor(id, listener, onLive) {
    this.id = id;
    this.onLive = onLive;
    this.listener = listener;
    this.screen = ++screens;
    this.closing = new AbortController();
    this.queue = Promise.resolve();
    /** The game in which the loop waits for a bot's thought. @type {SavedGame | undefined} */
    this.awaited = undefined;
    this.isThinking = false;
    this.isLost = false;
    /** Of a live game. @type {ReturnType<typeof import("../live/table.js").attend> | undefined} */
    this.live = undefined;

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
      /** @type {Progress} */
      let progress;
      /** @type {SavedGame | undefined} */
      let stored;
      try {
        progress = await this.play({ type: "act", number, act });
        if (progress.errand === "save") stored = await this.save(progress.game);
        if (stored) this.live?.room.changedHere();
      } catch (error) {
        const message = sentenceFor(error);
        return this.listener.onMessage({ type: "refused", why: "not_saved", message });
      }
      await this.carryOn(stored ? await this.resume(stored) : progress);
    });
  }

  /** @param {number} seat @param {Reaction} reaction */
  react(seat, reaction) {
    this.live?.room.react(seat, reaction);
  }

  /** @param {number | null} shown */
  televise(shown) {
    this.live?.room.televise(shown);
  }

  close() {
    this.closing.abort();
    this.listener = { onMessage() {}, onLost() {} };
  }

  catchUp() {
    this.inTurn(async () => this.carryOn(await this.play(null)));
  }

  /** @param {Act | null} act */
  async play(act) {
    // A screen that has lost its line expects the whole table again.
    if (this.isLost) this.screen = ++screens;
    this.awaited = undefined;
    const game = await loadGame(this.id);
    if (game.live && !this.live) await this.goLive(game);
    // An act that has begun is saved, even if its screen has been left.
    if (!act) this.requireOpen();
    if (game.live?.barred.includes(game.live.holder)) {
      throw new NoSuchGame(tr("The host has taken you off this table."));
    }
    const present = this.live?.room.present() ?? [];
    return this.show(await python.call("play", this.screen, game, act, present));
  }

  /** @param {SavedGame} game */
  async goLive(game) {
    const { attend } = await loaded(import("../live/table.js"));
    const { signal } = this.closing;
    if (signal.aborted) return;
    const { room, extras } = (this.live = attend(game, signal));
    this.onLive(extras);
    room.addEventListener("change", () => this.catchUp(), { signal });
    const onReaction = (/** @type {any} */ { detail: [seat, reaction] }) =>
      this.listener.onMessage({ type: "reaction", seat, reaction });
    room.addEventListener("reaction", onReaction, { signal });
  }

  /** The loop is Python's, and stops for each errand. @param {Progress} progress */
  async carryOn(progress) {
    while (progress.errand === "save") {
      progress = await this.resume(await this.save(progress.game));
      this.live?.room.sync();
    }
    if (progress.errand !== "think") return;
    this.awaited = progress.game;
    if (!this.isThinking) this.think(progress.game);
  }

  /** One thought at a time, however often the table is caught up meanwhile. @param {SavedGame} game */
  async think(game) {
    this.isThinking = true;
    const thought = aside.call("think", game);
    await thought.catch(() => {});
    this.inTurn(async () => {
      this.isThinking = false;
      const [move, { awaited }] = [await thought, this];
      if (awaited?.moves.join() === game.moves.join()) await this.carryOn(await this.resume(move));
      else if (awaited) this.think(awaited);
    });
  }

  /** If another tab has played on first, its moves stand. @param {SavedGame} game */
  async save(game) {
    return (await saveGame(game)) ?? loadGame(this.id);
  }

  /** @param {SavedGame | string} answer */
  async resume(answer) {
    this.requireOpen();
    this.awaited = undefined;
    return this.show(await python.call("resume", this.screen, answer));
  }

  /** Python keeps one table, which is by now another screen's. */
  requireOpen() {
    if (this.closing.signal.aborted) throw new Error("The screen was left.");
  }

  /** @param {Progress} progress */
  show(progress) {
    if (this.closing.signal.aborted) return progress;
    this.isLost = false;
    latest = progress;
    for (const message of progress.messages) this.listener.onMessage(message);
    if (progress.may_think && aside.state === "stopped") aside.launch();
    return progress;
  }

  /** One thing at a time. @param {() => Promise<unknown>} task */
  inTurn(task) {
    this.queue = this.queue.then(async () => {
      try {
        if (!this.closing.signal.aborted) await task();
      } catch (error) {
        if (this.closing.signal.aborted) return;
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
