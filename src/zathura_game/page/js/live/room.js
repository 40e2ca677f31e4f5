// A live table on the relays. Each device posts its whole state, so a later post mends a lost one.

/** @import { Reaction } from "../protocol.js" */
/** @import { Envelope } from "./peers.js" */
/** @import { Relay } from "./relay.js" */
import { isInternetOn } from "../app/internet.js";
import { onChange } from "../app/store.js";
import { Bundles } from "./bundles.js";
import { Copy } from "./copy.js";
import { Mailbox } from "./mailbox.js";
import { envelopeIn, Peers, STALE_MS } from "./peers.js";
import { now, relays } from "./relays.js";
import { randomName } from "./sealing.js";
import { markUnposted } from "./unposted.js";

const MOST_POSTS = 12;
// While nothing comes, the relays are asked again, less and less often. Nothing is posted for that.
const ASK_MS = { first: 3000, slowest: 20_000 };
// A post that has had no answer for this long goes to one relay more.
const UNANSWERED_MS = 18_000;
const UNSENT_MS = 12_000;
// What any device could post is left for up to twice this, in case another does.
const TACT_MS = 2000;
const FAREWELL_MS = 200;
const LINGER_MS = 4000;
const RETRY_MS = 3000;

/** It fires `change` when who is there, or its reach, does, and `reaction`. */
export class Room extends EventTarget {
  /** @type {"off" | "trying" | "live" | "lost"} */
  reach = "trying";
  #secret;
  #visit = randomName();
  #closed = new AbortController();
  #mailbox;
  #bundles;
  #peers = new Peers();
  /** The tables that Python has yet to take in. @type {Set<string>} */
  #unheard = new Set();
  /** The tables that each relay is known to have. @type {Map<Relay, string[]>} */
  #held = new Map();
  /** What this device says of itself. @type {Pick<Envelope, "here" | "shown" | "lacks">} */
  #self;
  /** Whether the latest change was made here. */
  #isOurs = false;
  /** @type {Envelope | undefined} */
  #posted;
  #farewell = () => {};
  #work = { isDue: false, isRunning: false, hasNews: false };
  #timers = { ask: 0, tact: 0, farewell: 0 };
  #quietSince = performance.now();
  #told = "";

  /**
   * @param {string} secret
   * @param {string | undefined} id of the game, if this device has it
   * @param {boolean} isHere whether someone is at the table. If not, it only keeps up.
   * @param {AbortSignal} signal
   */
  constructor(secret, id, isHere, signal) {
    super();
    this.copy = new Copy(id);
    this.#secret = secret;
    this.#self = { here: isHere, shown: null, lacks: null };
    const reader = {
      most: MOST_POSTS,
      onPost: this.#hear.bind(this),
      onAsk: (/** @type {Relay} */ relay) => this.#held.delete(relay),
      onChange: () => this.#review(),
      worth: (/** @type {Relay} */ relay) => this.#peers.countOn(relay),
    };
    this.#mailbox = new Mailbox(secret, "table", reader, this.#closed.signal);
    this.#bundles = new Bundles(secret, () => this.sync(true), this.#closed.signal);
    if (id) onChange(id, () => this.sync(), signal);
    addEventListener("internet", () => this.#review(), { signal });
    addEventListener("pagehide", () => this.#farewell(), { signal });
    document.addEventListener("visibilitychange", () => this.#wakeOrSleep(isHere), { signal });
    signal.addEventListener("abort", () => this.#leave());
    this.#askIn(ASK_MS.first);
    this.sync();
    this.#review();
  }

  /** Whether all that has come has been taken in. */
  get isSettled() {
    return this.#mailbox.isCaughtUp && !this.#work.isRunning;
  }

  /** Until the relays have answered, nobody is taken to be away. */
  present() {
    if (this.reach === "live") return this.#peers.present();
    const seats = this.reach === "trying" ? (this.copy.game?.live?.seats ?? []) : [];
    return seats.flatMap(({ holder }) => holder ?? []);
  }

  /** Somebody here has just changed the table, and that is stored. */
  changedHere() {
    this.#isOurs = true;
    if (this.copy.id) markUnposted(this.copy.id, true);
    this.sync();
  }

  /** @param {number | null} shown */
  televise(shown) {
    if (shown === this.#self.shown) return;
    this.#self.shown = shown;
    this.#post(1);
  }

  /** @param {number} seat @param {Reaction} reaction */
  react(seat, reaction) {
    if (this.reach === "live") this.#post(1, [seat, reaction]);
  }

  /** Takes in what has come, and posts what has changed. @param {boolean} hasNews */
  async sync(hasNews = false) {
    const work = this.#work;
    [work.isDue, work.hasNews] = [true, work.hasNews || hasNews];
    if (work.isRunning) return;
    work.isRunning = true;
    while (work.isDue && !this.#closed.signal.aborted) {
      work.isDue = false;
      await this.#step().catch((error) => {
        console.warn(error);
        setTimeout(() => this.sync(true), RETRY_MS);
      });
    }
    work.isRunning = false;
    this.#review();
  }

  async #step() {
    const before = { game: this.copy.game, post: this.copy.post, lacks: this.#self.lacks };
    if (this.#work.hasNews) await this.#takeIn();
    const hasChanged = await this.copy.read();
    const { game, post } = this.copy;
    const requests = (/** @type {typeof game} */ of) => JSON.stringify(of?.lobby?.requests ?? []);
    const isAsking = requests(game) !== requests(before.game) && requests(game) !== "[]";
    const decides = game?.lobby && game.lobby.host === game.live?.holder;
    const answered = before.game?.lobby && before.game.lobby.host === game?.live?.holder;
    if (hasChanged) this.#askIn(ASK_MS.first, true);
    if (hasChanged && (this.#isOurs || decides || answered)) {
      this.#post(post?.passes ? 2 : 1);
      const isNewEdition = before.post && post?.bundle !== before.post.bundle;
      if (game && post?.bundle && isNewEdition) await this.#bundles.serve(post.bundle, game);
    } else if (isAsking || (this.#self.lacks && this.#self.lacks !== before.lacks)) this.#post(2);
    else if (hasChanged) this.#mailbox.wantCopies(() => 1);
  }

  async #takeIn() {
    this.#work.hasNews = false;
    const tables = [...this.#unheard].filter((table) => table !== this.copy.post?.table);
    const requests = Object.fromEntries(this.#peers.posts().map((p) => [p.holder, p.requests]));
    const news = { secret: this.#secret, tables, requests, parts: this.#bundles.parts };
    const { lacks, isNews } = await this.copy.takeIn(news, this.#visit);
    if (isNews && tables.length) this.#isOurs = false;
    if (lacks) this.#bundles.fetch(lacks);
    else for (const table of tables) this.#unheard.delete(table);
    this.#self.lacks = lacks;
  }

  /** @param {string} text @param {Relay} relay @param {boolean} isFresh */
  #hear(text, relay, isFresh) {
    const post = envelopeIn(text);
    if (!post) return;
    this.#held.set(relay, [...(this.#held.get(relay) ?? []), post.table].slice(-MOST_POSTS));
    if (post.visit === this.#visit) return;
    const isNewcomer = this.#peers.latestOf(post.holder)?.visit !== post.visit;
    const isLatest = this.#peers.hear(post, relay, isFresh);
    if (!isLatest) return;
    if (post.table && post.table !== this.copy.post?.table) this.#unheard.add(post.table);
    for (const table of [...this.#unheard].slice(0, -2 * MOST_POSTS)) this.#unheard.delete(table);
    if (this.#unheard.size || this.copy.game?.lobby) this.sync(true);
    this.#answer(post, isFresh, isNewcomer);
    this.#review();
  }

  /** @param {Envelope} post @param {boolean} isFresh @param {boolean} isNewcomer */
  #answer({ holder, reaction, here, at }, isFresh, isNewcomer) {
    if (isFresh && Array.isArray(reaction)) {
      this.dispatchEvent(new CustomEvent("reaction", { detail: reaction }));
    }
    const ours = this.#posted;
    const isTakenForGone = holder === ours?.holder && !here && at > ours.at;
    const seemsGone = isNewcomer && isFresh && ours && ours.at < now() - STALE_MS / 2;
    if (this.#self.here && (isTakenForGone || seemsGone)) this.#post(1);
    setTimeout(
      () => {
        const [{ game, post }, lacks] = [this.copy, this.#peers.latestOf(holder)?.lacks];
        if (game && lacks && lacks === post?.bundle)
          this.#bundles.serve(lacks, game).catch(console.warn);
      },
      TACT_MS * (0.5 + Math.random()),
    );
  }

  /** @param {number} copies @param {Envelope["reaction"]} reaction */
  #post(copies, reaction = null) {
    const { game, post } = this.copy;
    const holder = game?.live?.holder ?? this.#visit;
    const last = Math.max(this.#posted?.at ?? 0, this.#peers.latestOf(holder)?.at ?? 0);
    const at = Math.max(Math.round(now()), last + 2);
    const table = { requests: game?.lobby?.requests ?? [], table: post?.table ?? "" };
    const envelope = { holder, visit: this.#visit, at, ...this.#self, ...table, reaction };
    this.#posted = envelope;
    this.#mailbox.post(JSON.stringify(envelope), copies, { greets: envelope.here });
    this.#farewell = () => {};
    clearTimeout(this.#timers.farewell);
    if (!envelope.here) return;
    this.#timers.farewell = setTimeout(async () => {
      const gone = { ...envelope, at: at + 1, here: false, reaction: null };
      const send = await this.#mailbox.prepare(JSON.stringify(gone));
      if (this.#posted === envelope) this.#farewell = send;
    }, FAREWELL_MS);
  }

  /** After anything that has happened on the relays. */
  #review() {
    if (this.#closed.signal.aborted) return;
    const [mailbox, { id, game, post }, { isSettled }] = [this.#mailbox, this.copy, this];
    const hasAPart = game?.by_message?.yours.length || game?.lobby?.host === game?.live?.holder;
    if (isSettled && game && hasAPart && this.#self.here && !this.#posted) return this.#post(1);

    // A relay may forget, or say yes and keep nothing.
    const isHeld = () => [...this.#held.values()].some((all) => all.includes(post?.table ?? ""));
    clearTimeout(this.#timers.tact);
    if (id && isSettled && post && isHeld()) markUnposted(id, false);
    else if (isSettled && post && !mailbox.unsentFor) {
      const mend = () => isHeld() || this.#post(post.passes ? 2 : 1);
      this.#timers.tact = setTimeout(mend, TACT_MS * (0.5 + Math.random()));
    }

    const isHeard = mailbox.isCaughtUp && relays.some(({ answers }) => answers);
    if (!isInternetOn()) this.reach = "off";
    else if (isHeard) this.reach = mailbox.unsentFor > UNSENT_MS ? "lost" : "live";
    else if (relays.every(({ hasFailed }) => hasFailed) || this.reach === "live")
      this.reach = "lost";
    else if (this.reach === "off") this.reach = "trying";
    const told = JSON.stringify([id, this.reach, this.present(), !this.#self.here && isSettled]);
    if (told !== this.#told) this.dispatchEvent(new Event("change"));
    this.#told = told;
  }

  /** @param {number} ms @param {boolean} isAfterNews */
  #askIn(ms, isAfterNews = false) {
    if (isAfterNews) this.#quietSince = performance.now();
    clearTimeout(this.#timers.ask);
    this.#timers.ask = setTimeout(() => {
      if (this.#closed.signal.aborted) return;
      this.#mailbox.askAgain();
      if (this.#self.lacks) this.#bundles.askAgain();
      const isAwaited = this.#isOurs && this.copy.post?.passes && this.#peers.present().length;
      if (performance.now() > this.#quietSince + UNANSWERED_MS) {
        if (this.#self.lacks) this.#post(2);
        else if (isAwaited) this.#mailbox.wantCopies((copies) => copies + 1);
      }
      this.#askIn(Math.min(ASK_MS.slowest, 1.5 * ms));
    }, ms);
  }

  /** A phone stops a page that is out of sight, and its lines may die unseen. @param {boolean} isHere */
  #wakeOrSleep(isHere) {
    if (!document.hidden) {
      this.#mailbox.askAgain();
      this.#askIn(ASK_MS.first);
    }
    if (!isHere || !matchMedia("(pointer: coarse)").matches) return;
    this.#self.here = !document.hidden;
    if (this.#posted) this.#post(2);
  }

  /** Its last post has the game as it is by now, such as after Play again. */
  async #leave() {
    const wasHere = this.#self.here && this.#posted;
    this.#self.here = false;
    if (wasHere) {
      await this.copy.read().catch(console.warn);
      this.#post(2);
    }
    setTimeout(() => this.#closed.abort(), wasHere ? LINGER_MS : 0);
  }
}
