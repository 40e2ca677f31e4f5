// What each name has done, over all the games. A family can take a name out.

/** @import { Badge, SummedUp } from "../protocol.js" */
import { recall, remember } from "../shared/memory.js";

/**
 * @typedef {object} Pilot
 * @property {string} name
 * @property {string} color of the ship that it flew last
 * @property {number} games
 * @property {number} wins
 * @property {number} rescues
 * @property {Set<Badge>} badges
 */

/** @param {string} name */
function keyOf(name) {
  return name.toLowerCase();
}

/** Each name, with the time of its last game then. @returns {Map<string, number>} */
function removals() {
  return new Map(recall("removed-names") ?? []);
}

/**
 * Whoever plays under that name afterwards starts afresh.
 * @param {string} name
 * @param {SummedUp[]} games
 * @returns a way to undo it
 */
export function removeName(name, games) {
  const before = [...removals()];
  const latest = Math.max(...games.map(({ last_played }) => last_played));
  remember("removed-names", [...removals().set(keyOf(name), latest)]);
  return () => remember("removed-names", before);
}

/** @param {string} name @param {SummedUp} game */
export function isRemoved(name, { last_played }) {
  return last_played <= (removals().get(keyOf(name)) ?? 0);
}

/** In order of name, so that nobody is ranked. @param {SummedUp[]} games the latest first */
export function pilotsOf(games) {
  /** @type {Map<string, Pilot>} */
  const pilots = new Map();
  for (const game of games) {
    for (const [seat, { name, color, bot }] of game.players.entries()) {
      if (bot || isRemoved(name, game)) continue;
      const fresh = { name, color, games: 0, wins: 0, rescues: 0, badges: new Set() };
      const pilot = pilots.get(keyOf(name)) ?? fresh;
      pilot.games += 1;
      pilot.wins += Number(game.summary.winner === seat);
      pilot.rescues += game.summary.rescues[seat];
      for (const badge of game.summary.badges[seat]) pilot.badges.add(badge);
      pilots.set(keyOf(name), pilot);
    }
  }
  return [...pilots.values()].sort((one, other) => one.name.localeCompare(other.name));
}
