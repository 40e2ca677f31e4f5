// What a relay is given: sealed words under a tag that says nothing, signed with a throw-away key.

import { library } from "../app/addresses.js";
/** @import { NostrEvent } from "./relay.js" */
import { bytesIn } from "../shared/files.js";
import { now } from "./relays.js";

// NIP-78: an application's own data, of which a relay keeps only the latest.
export const KIND = 30078;
const KEPT_SECONDS = 30 * 24 * 60 * 60;
// Each post must be later than the last, and a quick run of them must not get far into the future.
const MOST_SECONDS_AHEAD = 20;
const NONCE_BYTES = 12;
// So that a post's length tells little.
const BLOCK = 512;

/** @param {ArrayBuffer | Uint8Array} bytes */
function hex(bytes) {
  return [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} text */
function sha256(text) {
  return crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
}

export function randomName(bytes = 8) {
  return hex(crypto.getRandomValues(new Uint8Array(bytes)));
}

export class Seal {
  #key;
  #schnorr;
  /** @type {{secretKey: Uint8Array, publicKey: Uint8Array} | undefined} */
  #signer;
  #lastSecond = 0;

  /** @param {string} secret @param {string} purpose each has its own tag and key */
  static async of(secret, purpose) {
    const [tag, bits, { schnorr }] = await Promise.all([
      sha256(`zathura tag ${purpose} ${secret}`),
      sha256(`zathura key ${purpose} ${secret}`),
      library("secp256k1"),
    ]);
    const key = await crypto.subtle.importKey("raw", bits, "AES-GCM", false, [
      "encrypt",
      "decrypt",
    ]);
    return new Seal(hex(tag), key, schnorr);
  }

  /** @param {string} tag @param {CryptoKey} key @param {any} schnorr */
  constructor(tag, key, schnorr) {
    this.tag = tag;
    this.#key = key;
    this.#schnorr = schnorr;
  }

  /** @param {string} slot it takes the place of the last event for this @param {string} text @returns {Promise<NostrEvent>} */
  async event(slot, text) {
    const second = Math.floor(now() / 1000);
    if (!this.#signer || this.#lastSecond >= second + MOST_SECONDS_AHEAD) {
      [this.#signer, this.#lastSecond] = [this.#schnorr.keygen(), 0];
    }
    const { secretKey, publicKey } = /** @type {{secretKey: Uint8Array, publicKey: Uint8Array}} */ (
      this.#signer
    );
    const created_at = (this.#lastSecond = Math.max(second, this.#lastSecond + 1));
    const tags = [
      ["d", this.tag + slot],
      ["t", this.tag],
      ["expiration", String(created_at + KEPT_SECONDS)],
    ];
    const [pubkey, content] = [hex(publicKey), await this.#close(text)];
    const id = await sha256(JSON.stringify([0, pubkey, created_at, KIND, tags, content]));
    const sig = hex(await this.#schnorr.signAsync(new Uint8Array(id), secretKey));
    const event = { id: hex(id), pubkey, created_at, kind: KIND, tags, content, sig };
    return event;
  }

  /** Only the secret's holders can seal, so a signature needs no checking. @param {string} content */
  async open(content) {
    try {
      const bytes = bytesIn(content);
      const cipher = { name: "AES-GCM", iv: bytes.subarray(0, NONCE_BYTES) };
      const plain = await crypto.subtle.decrypt(cipher, this.#key, bytes.subarray(NONCE_BYTES));
      return new TextDecoder().decode(plain).trimEnd();
    } catch {
      return undefined;
    }
  }

  /** @param {string} text */
  async #close(text) {
    const words = new TextEncoder().encode(text);
    const padded = new Uint8Array(Math.ceil(words.length / BLOCK) * BLOCK).fill(" ".charCodeAt(0));
    padded.set(words);
    const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, this.#key, padded);
    return btoa(
      [...iv, ...new Uint8Array(sealed)].map((byte) => String.fromCharCode(byte)).join(""),
    );
  }
}
