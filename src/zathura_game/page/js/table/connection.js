// The line to the server. It finds out when it has gone dead, and reconnects by itself.

/** @import { Message } from "../shared/types.js" */
import { address } from "../shared/api.js";

const NO_SUCH_TABLE = 4404;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 2000;
const QUIET_MS = 10_000;
const ANSWER_MS = 6000;

export class Connection {
  #url;
  #onMessage;
  #onLost;
  #retryMs = FIRST_RETRY_MS;
  /** @type {WebSocket | undefined} */
  #socket;
  /** Counts down to the next ping, to giving up on an answer, or to the next try. */
  #timer = 0;

  /**
   * @param {string} tableId
   * @param {(message: Message) => void} onMessage
   * @param {(reason: string, forGood: boolean) => void} onLost
   */
  constructor(tableId, onMessage, onLost) {
    this.#url = address(`api/tables/${tableId}/socket`).replace(/^http/, "ws");
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    this.#open();
    // After a sleep or a change of network, the socket may look open and lead nowhere.
    const check = () => document.hidden || this.send({ type: "ping" });
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    addEventListener("offline", check);
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#after(ANSWER_MS, () => this.#lose(""));
  }

  #open() {
    this.#socket = new WebSocket(this.#url);
    this.#socket.onmessage = ({ data }) => {
      this.#retryMs = FIRST_RETRY_MS;
      this.#after(QUIET_MS, () => this.send({ type: "ping" }));
      this.#onMessage(JSON.parse(data));
    };
    this.#socket.onclose = ({ code, reason }) => this.#lose(reason, code === NO_SUCH_TABLE);
    this.#after(2 * ANSWER_MS, () => this.#lose(""));
  }

  /** @param {string} reason */
  #lose(reason, forGood = false) {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#onLost(reason, forGood);
    this.#after(this.#retryMs, () => forGood || this.#open());
    this.#retryMs = Math.min(SLOWEST_RETRY_MS, 2 * this.#retryMs);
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
