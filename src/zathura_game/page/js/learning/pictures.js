// The drawing that goes with each thing that can be explained.

/** @import { Topic } from "../protocol.js" */

/** @type {Record<Topic, string>} */
export const TOPIC_PICTURES = {
  race: "zathura",
  zathura: "zathura",
  spiral: "zathura",
  earth: "earth",
  house: "blast",
  spinner: "rocket",
  console: "key",
  reloading: "card-back",
  die: "die-safe",
  colors: "die-hit",
  red: "die-safe",
  blue: "die-safe",
  white: "die-safe",
  z: "token-back",
  taken: "token-back",
  fire: "token-fire",
  astronaut: "token-astronaut",
  reprogram: "token-reprogram",
  zorgons: "zorgon",
  robot: "robot",
  guard: "robot",
  pad: "robot-pad",
  help: "token-fire",
  trade: "swap",
  nap: "snooze",
  tsouris: "tsouris",
  lever: "tsouris",
  star: "star",
  meteor: "meteor",
  rocket: "rocket",
};
