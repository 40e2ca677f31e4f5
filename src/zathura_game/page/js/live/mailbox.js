// One secret's place on all the relays. It listens on every one, and spreads its posts among them.

/** @import { Relay } from "./relay.js" */
import { relays, useRelays } from "./relays.js";
import { KIND, randomName, Seal } from "./sealing.js";

/**
 * @typedef {object} Reader
 * @property {number} most of the stored posts that are asked for
 * @property {(text: string, relay: Relay, isFresh: boolean) => void} onPost
 * @property {(relay: Relay) => void} [onAsk] all that the relay has is about to come again
 * @property {() => void} [onChange] in the relays, or in what they have taken
 * @property {(relay: Relay) => number} [worth] of posting there. The highest is tried first.
 */
/**
 * @typedef {object} Letter
 * @property {string} text
 * @property {number} copies
 * @property {boolean} greets whether it also goes to each relay that has had nothing from us yet
 * @property {number} since
 * @property {Set<Relay>} kept
 * @property {Map<Relay, number>} sent and not yet answered, with when
 */

// After this, another relay is tried as well.
const SLOW_MS = 1200;
const MOST_OPENED = 200;

export class Mailbox {
  #id = randomName();
  #seal;
  #reader;
  #signal;
  /** By slot. Only the latest matters. @type {Map<string, Letter>} */
  #letters = new Map();
  /** @type {Set<Relay>} */
  #greeted = new Set();
  /** Each post comes from several relays, and again whenever they are asked. @type {Map<string, Promise<string | undefined>>} */
  #opened = new Map();
  /** What has come is passed on in order. @type {Promise<unknown>} */
  #reading = Promise.resolve();
  #timer = 0;
  /** Whether any relay has sent all that it has. */
  isCaughtUp = false;

  /** @param {string} secret @param {string} purpose @param {Reader} reader @param {AbortSignal} signal */
  constructor(secret, purpose, reader, signal) {
    this.#reader = reader;
    this.#signal = signal;
    this.#seal = Seal.of(secret, purpose);
    useRelays(signal);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.ready = this.#seal.then((seal) => {
      if (!signal.aborted) for (const relay of relays) this.#listen(relay, seal);
    });
  }

  /** @param {string} text @param {number} copies */
  post(text, copies, { slot = "", greets = false } = {}) {
    const before = this.#letters.get(slot);
    // It carries whatever the one before it did, so it owes as many copies.
    const owed = before && before.kept.size < Math.min(before.copies, this.#answering().length);
    this.#letters.set(slot, {
      text,
      copies: Math.max(copies, owed ? Math.min(2, before.copies) : 0),
      greets,
      since: before && !before.kept.size ? before.since : performance.now(),
      kept: new Set(),
      sent: new Map(),
    });
    this.#deliver();
  }

  /** @param {(copies: number) => number} change to how many the latest post needs */
  wantCopies(change) {
    for (const letter of this.#letters.values()) letter.copies = change(letter.copies);
    this.#deliver();
  }

  /** How long some post has been on no relay at all, in ms. */
  get unsentFor() {
    const unsent = [...this.#letters.values()].filter(({ kept }) => !kept.size);
    return Math.max(0, ...unsent.map(({ since }) => 1 + performance.now() - since));
  }

  askAgain() {
    for (const relay of relays) relay.ask(this.#id);
  }

  /** A page that is closing has no time to seal anything. @param {string} text @returns how to send it */
  async prepare(text) {
    const event = await (await this.#seal).event("", text);
    return () => {
      for (const relay of this.#best(this.#answering()).slice(0, 2)) relay.post(event);
    };
  }

  /** @param {Relay} relay @param {Seal} seal */
  #listen(relay, seal) {
    const [reader, signal] = [this.#reader, this.#signal];
    const inTurn = (/** @type {() => unknown} */ task) =>
      (this.#reading = this.#reading.then(() => signal.aborted || task()).catch(reportError));
    const subscription = {
      filter: () => ({ kinds: [KIND], "#t": [seal.tag], limit: reader.most }),
      /** @param {string} content @param {boolean} isFresh */
      onEvent: (content, isFresh) => {
        const opening = this.#opened.get(content) ?? seal.open(content);
        this.#opened.set(content, opening);
        const [oldest] = this.#opened.keys();
        if (this.#opened.size > MOST_OPENED) this.#opened.delete(oldest);
        inTurn(async () => {
          const text = await opening;
          if (text && isFresh) relay.count();
          if (text) reader.onPost(text, relay, isFresh);
        });
      },
      onAsk: () => inTurn(() => reader.onAsk?.(relay)),
      onEnd: () => inTurn(() => (this.isCaughtUp = true)),
    };
    relay.addEventListener("change", () => inTurn(() => this.#deliver()), { signal });
    relay.subscribe(this.#id, subscription, signal);
  }

  #answering() {
    return relays.filter(({ answers }) => answers);
  }

  /** @param {Relay[]} some */
  #best(some) {
    const ranked = some.map((relay) => ({
      relay,
      worth: (this.#reader.worth?.(relay) ?? 0) - relay.load / 1000 + Math.random() / 2000,
    }));
    return ranked.sort((one, other) => other.worth - one.worth).map(({ relay }) => relay);
  }

  #deliver() {
    if (this.#signal.aborted) return;
    const [now, answering] = [performance.now(), this.#answering()];
    let isOwed = false;
    for (const [slot, letter] of this.#letters) {
      const { kept, sent } = letter;
      const free = answering.filter((r) => r.restsUntil <= now && !kept.has(r) && !sent.has(r));
      const hoped = [...sent.values()].filter((at) => at > now - SLOW_MS).length;
      const chosen = new Set([
        ...this.#best(free).slice(0, Math.max(0, letter.copies - kept.size - hoped)),
        ...free.filter((relay) => letter.greets && !this.#greeted.has(relay)),
      ]);
      if (chosen.size) this.#send(slot, letter, chosen).catch(reportError);
      isOwed ||= kept.size < Math.min(letter.copies, answering.length || 1);
    }
    clearTimeout(this.#timer);
    if (isOwed) this.#timer = setTimeout(() => this.#deliver(), SLOW_MS / 2);
    this.#reader.onChange?.();
  }

  /** @param {string} slot @param {Letter} letter @param {Set<Relay>} chosen */
  async #send(slot, letter, chosen) {
    for (const relay of chosen) {
      letter.sent.set(relay, performance.now());
      this.#greeted.add(relay);
    }
    const event = await (await this.#seal).event(slot, letter.text);
    for (const relay of chosen) {
      relay.post(event).then((isKept) => {
        letter.sent.delete(relay);
        if (isKept) letter.kept.add(relay);
        else if (!relay.answers) this.#greeted.delete(relay);
        this.#deliver();
      });
    }
  }
}
