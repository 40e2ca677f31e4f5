// Whatever runs the game: a server, or Python in a worker.

/** @import { Host } from "./host-types.js" */

/** @type {Host} */
export let host;

/** @param {Host} chosen */
export function useHost(chosen) {
  host = chosen;
}
