// The line to the server. It reconnects by itself.

/** @import { Message } from "../shared/types.js" */
import { address } from "../shared/api.js";

const NO_SUCH_TABLE = 4404;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 2000;

export class Connection {
  #url;
  #onMessage;
  #onLost;
  #retryMs = FIRST_RETRY_MS;
  #socket;

  /**
   * @param {string} tableId
   * @param {(message: Message) => void} onMessage
   * @param {(reason: string, forGood: boolean) => void} onLost
   */
  constructor(tableId, onMessage, onLost) {
    this.#url = address(`api/tables/${tableId}/socket`).replace(/^http/, "ws");
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    this.#socket = this.#open();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #open() {
    const socket = new WebSocket(this.#url);
    socket.onmessage = ({ data }) => {
      this.#retryMs = FIRST_RETRY_MS;
      this.#onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code, reason }) => {
      this.#onLost(reason, code === NO_SUCH_TABLE);
      if (code === NO_SUCH_TABLE) return;
      setTimeout(() => (this.#socket = this.#open()), this.#retryMs);
      this.#retryMs = Math.min(SLOWEST_RETRY_MS, 2 * this.#retryMs);
    };
    return socket;
  }
}
