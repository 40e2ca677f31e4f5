// What the other devices at a table last said of themselves, and where each was heard.

/** @import { Reaction } from "../protocol.js" */
/** @import { Relay } from "./relay.js" */
import { parsed } from "../shelf/unsent.js";
import { now } from "./relays.js";

/**
 * @typedef {object} Envelope one device's post
 * @property {string} holder
 * @property {string} visit new each time that the table is opened
 * @property {number} at in ms. Of a holder's posts, the latest stands.
 * @property {boolean} here
 * @property {number | null} shown if it is a TV
 * @property {string | null} lacks the digest of an edition
 * @property {unknown} requests
 * @property {[seat: number, reaction: Reaction] | null} reaction
 * @property {string} table for Python to read
 */

const MOST_PEERS = 100;
// A device whose last word is older than this when we arrive has gone without saying so.
export const STALE_MS = 5 * 60_000;

/** @param {string} text @returns {Envelope | undefined} */
export function envelopeIn(text) {
  const post = parsed(text) ?? {};
  const names = [post.holder, post.visit, post.lacks ?? "none"];
  const isSound =
    names.every((name) => typeof name === "string" && /^\w{1,32}$/.test(name)) &&
    [post.at, post.shown ?? 0].every(Number.isSafeInteger) &&
    typeof post.table === "string";
  return isSound ? post : undefined;
}

export class Peers {
  /** By holder. @type {Map<string, {post: Envelope, isHere: boolean, relays: Set<Relay>}>} */
  #all = new Map();

  /** @param {Envelope} post @param {Relay} relay @param {boolean} isFresh @returns whether it is news */
  hear(post, relay, isFresh) {
    const before = this.#all.get(post.holder);
    const isSameVisit = before?.post.visit === post.visit;
    if (isSameVisit) before.relays.add(relay);
    if (before ? before.post.at >= post.at : this.#all.size >= MOST_PEERS) return false;
    const isHere = post.here === true && (isFresh || post.at > now() - STALE_MS);
    const relays = isSameVisit ? before.relays : new Set([relay]);
    this.#all.set(post.holder, { post, isHere, relays });
    return true;
  }

  /** @param {string} holder */
  latestOf(holder) {
    return this.#all.get(holder)?.post;
  }

  posts() {
    return [...this.#all.values()].map(({ post }) => post);
  }

  /** As presenter/audience.py takes them: their holders, and how far each TV has got. */
  present() {
    const here = [...this.#all.values()].filter(({ isHere }) => isHere);
    return here.flatMap(({ post: { holder, shown } }) =>
      typeof shown === "number" ? [holder, `tv:${shown}`] : [holder],
    );
  }

  /** How many are known to use a relay. An update may have given them another list. @param {Relay} relay */
  countOn(relay) {
    return [...this.#all.values()].filter((peer) => peer.isHere && peer.relays.has(relay)).length;
  }
}
