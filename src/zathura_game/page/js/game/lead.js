// Making something of it when a ship takes the lead.

/** @import { Board, Line } from "../protocol.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Stage } from "./stage.js" */

// Near Earth the lead changes with every spin, and means nothing.
const FROM_SHARE_OF_TRACK = 1 / 3;
const CHEER_MS = 600;
const PROUD = [
  "none",
  "translateY(-45%) scale(1.6) rotate(-12deg)",
  "scale(1.3) rotate(12deg)",
  "none",
];

/** The seat that is ahead of all the others, or -1. @param {Board["ships"]} ships */
function leaderOf(ships) {
  const front = Math.max(...ships);
  return ships.indexOf(front) === ships.lastIndexOf(front) ? ships.indexOf(front) : -1;
}

/**
 * Call it while the stage still shows the position before the line.
 * @param {Stage} stage
 * @param {Line} line
 * @param {Clock} clock
 */
export async function cheerNewLeader({ board, edition, position }, { after }, clock) {
  const leader = leaderOf(after.ships ?? position.ships);
  const front = Math.max(...position.ships);
  if (leader < 0 || position.ships[leader] === front) return;
  if (front < edition.track.length * FROM_SHARE_OF_TRACK) return;
  const routine = clock.tempo < 1;
  clock.tempo = 1;
  clock.sound("good");
  const cheer = board.flourish(leader, PROUD, CHEER_MS);
  // A bot winds the key while its ship is still showing off.
  await (routine ? clock.wait(CHEER_MS / 2, cheer) : cheer);
}
