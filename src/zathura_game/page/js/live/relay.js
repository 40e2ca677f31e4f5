// One Nostr relay (NIP-01). It promises nothing, and nothing that it says is trusted.

import { parsed } from "../shelf/unsent.js";

/** @typedef {{id: string, content: string, created_at: number}} NostrEvent */
/**
 * @typedef {object} Subscription
 * @property {() => object} filter
 * @property {(content: string, isFresh: boolean) => void} onEvent fresh, if it was not a stored one
 * @property {() => void} onAsk it is about to send all that it has
 * @property {() => void} onEnd it has
 */

const ANSWER_MS = 7000;
const RETRY_MS = { first: 500, slowest: 15_000 };
// By the start of the relay's reason: how long it is first left alone, and how long at most.
const REST_MS = { "rate-limited": [3000, 12_000], invalid: [1000, 30_000] };
const OTHER_REST_MS = [8000, 60_000];
const LONGEST_MESSAGE = 100_000;
const MOST_MESSAGES_A_SECOND = 400;
const MINUTE_MS = 60_000;

/** It fires `change` as it comes and goes, and `clock` if it may have refused the time. */
export class Relay extends EventTarget {
  /** Whether it has answered on this connection. */
  answers = false;
  /** Whether it has ever failed to. */
  hasFailed = false;
  restsUntil = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<string, Subscription>} */
  #subscriptions = new Map();
  /** What it owes an answer to: a subscription's or an event's id. @type {Map<string, {timer: number, done?: (isKept: boolean) => void}>} */
  #owed = new Map();
  /** When posts were last sent to it, from any device. @type {number[]} */
  #posts = [];
  #retryMs = RETRY_MS.first;
  #refusals = 0;
  #timer = 0;
  #flood = { second: 0, count: 0 };

  /** @param {string} url */
  constructor(url) {
    super();
    this.url = url;
  }

  /** Devices in one home share an allowance, so each counts the others' posts too. */
  get load() {
    this.#posts = this.#posts.filter((at) => at > performance.now() - MINUTE_MS).slice(-100);
    return this.#posts.length;
  }

  /** It is tried less from now on, for a minute. */
  count(posts = 1) {
    this.#posts.push(...Array(posts).fill(performance.now()));
  }

  open() {
    if (this.#socket) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), ANSWER_MS);
    const socket = (this.#socket = new WebSocket(this.url));
    socket.onopen = () => {
      clearTimeout(this.#timer);
      for (const id of this.#subscriptions.keys()) this.ask(id);
    };
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => this.#lose();
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    [this.#socket, this.answers] = [undefined, false];
    for (const id of [...this.#owed.keys()]) this.#settle(id, false);
  }

  /** @param {string} id @param {Subscription} subscription @param {AbortSignal} signal */
  subscribe(id, subscription, signal) {
    this.#subscriptions.set(id, subscription);
    this.ask(id);
    signal.addEventListener("abort", () => {
      this.#subscriptions.delete(id);
      this.#settle(id, false);
      this.#send(["CLOSE", id]);
    });
  }

  /** Asking again finds what was dropped, and a line that has gone dead. @param {string} id */
  ask(id) {
    const subscription = this.#subscriptions.get(id);
    if (!subscription || this.#owed.has(id) || !this.#send(["REQ", id, subscription.filter()]))
      return;
    subscription.onAsk();
    this.#expect(id);
  }

  /** @param {NostrEvent} event @returns {Promise<boolean>} whether it says that it has kept it */
  post(event) {
    return new Promise((done) => {
      if (this.#owed.has(event.id) || !this.#send(["EVENT", event])) return done(false);
      this.#expect(event.id, done);
    });
  }

  /** @param {unknown[]} message */
  #send(message) {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket?.send(JSON.stringify(message));
    return isOpen;
  }

  /** @param {string} id @param {(isKept: boolean) => void} [done] */
  #expect(id, done) {
    this.#owed.set(id, { timer: setTimeout(() => this.#lose(), ANSWER_MS), done });
  }

  /** @param {string} id @param {boolean} isKept */
  #settle(id, isKept) {
    const owed = this.#owed.get(id);
    this.#owed.delete(id);
    clearTimeout(owed?.timer);
    owed?.done?.(isKept);
  }

  /** @param {unknown} data */
  #receive(data) {
    const second = Math.floor(performance.now() / 1000);
    if (second !== this.#flood.second) this.#flood = { second, count: 0 };
    const isTooLong = typeof data !== "string" || data.length > LONGEST_MESSAGE;
    if (++this.#flood.count > MOST_MESSAGES_A_SECOND || isTooLong) {
      this.#retryMs = RETRY_MS.slowest;
      return this.#lose();
    }
    const message = parsed(data);
    const [verb, id, body, reason] = Array.isArray(message) ? message : [];
    const subscription = this.#subscriptions.get(id);
    if (verb === "EVENT" && typeof body?.content === "string") {
      subscription?.onEvent(body.content, !this.#owed.has(id));
    } else if (verb === "EOSE" && subscription && this.#owed.has(id)) {
      this.#settle(id, true);
      [this.answers, this.#retryMs] = [true, RETRY_MS.first];
      subscription.onEnd();
      this.dispatchEvent(new Event("change"));
    } else if (verb === "CLOSED" && subscription) {
      this.#retryMs = RETRY_MS.slowest;
      this.#lose();
    } else if (verb === "OK" && this.#owed.get(id)?.done) {
      const [why] = typeof reason === "string" ? reason.split(":", 1) : [""];
      const isKept = body === true || why === "duplicate";
      if (isKept) this.#refusals = 0;
      else this.#rest(why);
      this.#settle(id, isKept);
    }
  }

  /** @param {string} why */
  #rest(why) {
    const [first, longest] = new Map(Object.entries(REST_MS)).get(why) ?? OTHER_REST_MS;
    this.restsUntil = performance.now() + Math.min(longest, first * 2 ** this.#refusals++);
    if (why !== "rate-limited") this.dispatchEvent(new Event("clock"));
  }

  #lose() {
    this.close();
    this.hasFailed = true;
    this.#timer = setTimeout(() => this.open(), this.#retryMs * (1 + Math.random() / 2));
    this.#retryMs = Math.min(RETRY_MS.slowest, 2 * this.#retryMs);
    this.dispatchEvent(new Event("change"));
  }
}
