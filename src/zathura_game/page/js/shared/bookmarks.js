// How far this browser has followed each game. A bookmark goes once the ending has been seen.

import { recallList, remember } from "./memory.js";

const MOST = 50;

/** @returns {[string, number][]} the newest first */
function all() {
  return recallList("bookmarks", (each) => typeof each?.[0] === "string" && each[1] >= 0);
}

/** The games whose ending this browser has yet to show. */
export function bookmarkedGames() {
  return all().map(([id]) => id);
}

/** The number of moves that have been shown. @param {string} id */
export function bookmarkOf(id) {
  return new Map(all()).get(id);
}

/** @param {string} id @param {number | undefined} moves */
export function setBookmark(id, moves) {
  const others = all().filter(([each]) => each !== id);
  remember("bookmarks", (moves === undefined ? others : [[id, moves], ...others]).slice(0, MOST));
}
