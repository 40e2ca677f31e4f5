// The badges, of which more are for helping than for winning.

/** @import { Badge } from "../protocol.js" */
import { marked } from "../shared/words.js";

/** @type {Record<Badge, [picture: string, title: string, how: string]>} */
export const BADGES = {
  first_flight: ["rocket", marked("First flight"), marked("Play a game to its end.")],
  lifesaver: ["die-safe", marked("Lifesaver"), marked("Roll SAFE for someone else.")],
  neighbor: ["token-fire", marked("Good neighbor"), marked("Stop the Zorgons for someone else.")],
  mechanic: ["token-reprogram", marked("Robot tamer"), marked("Stop the robot for someone else.")],
  liberator: ["tsouris", marked("Tow truck"), marked("Spin a ship free from Tsouris-3.")],
  big_heart: ["swap", marked("Big heart"), marked("Help someone, though it sends you back.")],
  guardian: ["token-astronaut", marked("Guardian"), marked("Make three rescues in one game.")],
  last_piece: ["blast", marked("By a whisker"), marked("Save the last piece of the house.")],
  no_scratch: ["earth", marked("Not a scratch"), marked("End a game with the house unhurt.")],
  wisher: ["star", marked("Wish come true"), marked("Ride a shooting star to the front.")],
  pathfinder: ["zathura", marked("Pathfinder"), marked("Reach Zathura first.")],
  comeback: ["key", marked("Wound right up"), marked("Win after falling far behind.")],
};
