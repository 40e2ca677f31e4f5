// What each piece and rule does, in a sentence. Tips and taps both take their words from here.

/** @import { Edition } from "../shared/types.js" */
/** @typedef {{picture: string, text: string}} Topic */

/** @type {Record<string, [string, string]>} */
const TOPICS = {
  race: [
    "zathura",
    "Reach the black planet first, and on your turn tap anything to see what it does.",
  ],
  zathura: [
    "zathura",
    "From the final space, spin Zathura: if its orange face looks at you, you win ({orb}).",
  ],
  spiral: ["zathura", "The robot cannot get you on the orange spiral."],
  earth: ["earth", "Every ship starts on Earth, where the robot cannot get it."],
  house: ["blast", "You all share one house: if its last piece is blasted off, everybody loses."],
  spinner: ["rocket", "Spin, and your ship flies that many spaces."],
  console: ["key", "After you fly, turn the key and press GO for a card, then do what it says."],
  reloading: ["card-back", "When the cards run out, they are all mixed and go back in."],
  die: ["die-safe", "One roll of SAFE saves the house ({safe})."],
  colors: [
    "die-hit",
    "After a miss, your space says who may try: white nobody, blue one friend, red everyone.",
  ],
  red: ["die-safe", "If you miss a roll on red, everyone else may try."],
  blue: ["die-safe", "If you miss a roll on blue, one friend may try."],
  white: ["die-safe", "If you miss a roll on white, nobody can help."],
  z: ["token-back", "Land on a Z token to take it: it gets you out of trouble once."],
  taken: ["token-back", "The token that was here has been taken."],
  fire: ["token-fire", "FIRE scares the Zorgons away, once, for you or for a friend."],
  astronaut: [
    "token-astronaut",
    "The ASTRONAUT chases the Zorgons away, once, for you or for a friend.",
  ],
  reprogram: ["token-reprogram", "REPROGRAM stops the robot, once, for you or for a friend."],
  zorgons: [
    "zorgon",
    "Zorgons blast a piece off the house, unless FIRE or an ASTRONAUT stops them.",
  ],
  robot: ["robot", "Meet the robot and you go back {setback}, unless REPROGRAM stops it."],
  guard: ["robot", "Only a ship with REPROGRAM can take a token from under the robot."],
  pad: ["robot-pad", "The robot starts the game here."],
  help: ["token-fire", "Stop the Zorgons for a friend, and you two trade places."],
  trade: ["swap", "When ships trade places, their new spaces do nothing to them."],
  nap: ["snooze", "A lost turn is skipped once, but you can still help your friends."],
  tsouris: ["tsouris", "Tsouris-3 holds your ship until someone else spins an even number."],
  lever: ["tsouris", "Once you are free, the lever pops you out on your next turn."],
  star: ["star", "Land on a shooting star, and you zoom to just ahead of the leader."],
  meteor: ["meteor", "The meteor only looks scary."],
  rocket: ["rocket", "The rocket blast only looks scary."],
};

/** @param {string} fraction as "1/3" */
function inWords(fraction) {
  const [times, outOf = "1"] = fraction.split("/");
  return `${times} ${times === "1" ? "time" : "times"} in ${outOf}`;
}

/**
 * @param {string} name
 * @param {Edition} edition
 * @returns {Topic}
 */
export function topic(name, edition) {
  const [picture, sentence] = TOPICS[name];
  const text = sentence
    .replace("{setback}", String(edition.robot_setback))
    .replace("{safe}", inWords(edition.safe_chance))
    .replace("{orb}", inWords(edition.orb_chance));
  return { picture, text };
}
