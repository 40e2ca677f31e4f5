// The line to the server. It finds out when it has gone dead, and reconnects by itself.

/** @import { Listener } from "../host-types.js" */
/** @import { Act, Message, Ping, React, Reaction, Televise } from "../protocol.js" */
import { tr } from "../shared/words.js";
import { apiAddress, isAnswering } from "./http.js";

const PROTOCOL = 1;
const NO_SUCH_TABLE = 4404;
const TRY_AGAIN_LATER = 1013;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 1500;
const QUIET_MS = 10_000;
const ANSWER_MS = 6000;
// The first message holds the whole story, which can take a slow line a long time.
const FIRST_MESSAGE_MS = 60_000;

export class NetworkConnection {
  #url;
  #listener;
  #retryMs = FIRST_RETRY_MS;
  #closed = new AbortController();
  /** @type {WebSocket | undefined} */
  #socket;
  /** Counts down to the next ping, to giving up on an answer, or to the next try. */
  #timer = 0;
  /** The server's own reason, if its last message was one. */
  #refusal = "";
  /** @type {Televise | undefined} */
  #televised;

  /**
   * @param {string} tableId
   * @param {Listener} listener
   */
  constructor(tableId, listener) {
    this.#url = apiAddress(`tables/${tableId}/socket`).replace(/^http/, "ws");
    this.#listener = listener;
    this.#open();
    // After a sleep or a change of network, the socket may look open and lead nowhere.
    const check = () => document.hidden || this.#send({ type: "ping" });
    const { signal } = this.#closed;
    document.addEventListener("visibilitychange", check, { signal });
    addEventListener("online", check, { signal });
    addEventListener("offline", check, { signal });
  }

  /** @param {number} number @param {string} act */
  act(number, act) {
    this.#send({ type: "act", number, act });
  }

  /** It gets no answer, so it starts no countdown. @param {number} seat @param {Reaction} reaction */
  react(seat, reaction) {
    /** @type {React} */
    const message = { type: "react", seat, reaction };
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** It is said again on each new line. @param {number | null} shown */
  televise(shown) {
    this.#televised = { type: "televise", shown };
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify(this.#televised));
  }

  close() {
    this.#closed.abort();
    this.#hangUp();
  }

  /** @param {Act | Ping} message */
  #send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#after(ANSWER_MS, () => this.#lose());
  }

  #open() {
    this.#refusal = "";
    this.#socket = new WebSocket(this.#url);
    this.#socket.onopen = () => {
      this.#after(FIRST_MESSAGE_MS, () => this.#lose());
      if (this.#televised) this.televise(this.#televised.shown);
    };
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = ({ code }) => this.#lose(code);
    this.#after(2 * ANSWER_MS, () => this.#lose());
  }

  /** @param {Message} message */
  #receive(message) {
    this.#after(QUIET_MS, () => this.#send({ type: "ping" }));
    const seating = message.type === "table" ? message.seating : message;
    if (seating.type === "seating" && seating.protocol !== PROTOCOL) {
      return this.#upgrade();
    }
    this.#refusal = message.type === "refused" ? message.message : "";
    if (!this.#refusal) this.#retryMs = FIRST_RETRY_MS;
    this.#listener.onMessage(message);
  }

  /** Not on a page that was just reloaded, or a cache that keeps it would do so for ever. */
  #upgrade() {
    this.close();
    this.#listener.onLost(tr("Zathura has been updated. Reload the page to play on."), true);
    const [arrival] = performance.getEntriesByType("navigation");
    if (/** @type {PerformanceNavigationTiming} */ (arrival)?.type !== "reload") location.reload();
  }

  /** @param {number} [code] */
  #lose(code) {
    this.#hangUp();
    if (code === NO_SUCH_TABLE) {
      return this.#listener.onLost(this.#refusal || tr("There is no game at this address."), true);
    }
    const reason = (code === TRY_AGAIN_LATER && this.#refusal) || tr("Your game is safe.");
    this.#listener.onLost(`${reason} ${tr("Trying to reconnect…")}`, false);
    this.#retrySoon();
  }

  #retrySoon() {
    this.#after(this.#retryMs, () => this.#knock());
    this.#retryMs = Math.min(SLOWEST_RETRY_MS, 2 * this.#retryMs);
  }

  /** Firefox waits longer after each socket that fails, up to a minute, so try none in vain. */
  async #knock() {
    const isThere = await isAnswering();
    if (this.#closed.signal.aborted) return;
    if (isThere) this.#open();
    else this.#retrySoon();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
