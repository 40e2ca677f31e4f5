// An edition of one's own travels in parts, apart from the game.

import { python } from "../transports/worker.js";
import { Mailbox } from "./mailbox.js";

const MOST_PARTS = 60;
const SERVE_AGAIN_MS = 15_000;

export class Bundles {
  /** By digest: the parts that have come. @type {Record<string, (string | null)[]>} */
  parts = {};
  #secret;
  #onPart;
  #signal;
  /** @type {{digest: string, mailbox: Mailbox, open: AbortController, servedAt: number} | undefined} */
  #current;

  /** @param {string} secret @param {() => void} onPart @param {AbortSignal} signal */
  constructor(secret, onPart, signal) {
    this.#secret = secret;
    this.#onPart = onPart;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#current?.open.abort());
  }

  /** @param {string} digest */
  fetch(digest) {
    if (this.#signal.aborted) return undefined;
    if (this.#current?.digest === digest) return this.#current;
    this.#current?.open.abort();
    /** @type {(string | null)[]} */
    const parts = Array(MOST_PARTS).fill(null);
    this.parts = { [digest]: parts };
    const onPost = (/** @type {string} */ text) => {
      const [, index, part] = /^(\d\d?) (.*)$/.exec(text) ?? [];
      if (parts[Number(index)] !== null) return;
      parts[Number(index)] = part;
      this.#onPart();
    };
    const open = new AbortController();
    const reader = { most: MOST_PARTS, onPost };
    const mailbox = new Mailbox(this.#secret, `edition ${digest}`, reader, open.signal);
    return (this.#current = { digest, mailbox, open, servedAt: -SERVE_AGAIN_MS });
  }

  /** @param {string} digest @param {import("../protocol.js").SavedGame} game which has that edition */
  async serve(digest, game) {
    const current = this.fetch(digest);
    if (!current || performance.now() < current.servedAt + SERVE_AGAIN_MS) return;
    current.servedAt = performance.now();
    for (const [index, part] of (await python.call("parts_of", game)).entries()) {
      current.mailbox.post(`${index} ${part}`, 2, { slot: String(index) });
    }
  }

  askAgain() {
    this.#current?.mailbox.askAgain();
  }
}
