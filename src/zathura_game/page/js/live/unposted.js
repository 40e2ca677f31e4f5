// The games whose last change has reached no relay yet. The start page goes on trying.

import { recallList, remember } from "../shared/memory.js";

const MOST = 20;

/** @returns {string[]} */
export function unposted() {
  return recallList("unposted", (id) => typeof id === "string");
}

/** @param {string} id @param {boolean} isOwed */
export function markUnposted(id, isOwed) {
  const all = unposted();
  if (all.includes(id) === isOwed) return;
  remember("unposted", isOwed ? [id, ...all].slice(0, MOST) : all.filter((each) => each !== id));
}
