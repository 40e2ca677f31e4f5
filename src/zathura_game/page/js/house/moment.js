// What the house shows at a point in the story. It is read from the lines, so it survives a reload.

/** @import { Board as Position, Edition, Line } from "../protocol.js" */
/** @typedef {"calm" | "waving" | "cheering" | "ducking" | "glum" | "napping" | "stuck"} Mood */
/** @typedef {"meteors" | "zorgons" | "robot"} Threat */
/**
 * @typedef {object} Moment
 * @property {number} left
 * @property {Mood[]} moods by seat
 * @property {number[]} rooms whose room each player is in, since a trade of places swaps them
 * @property {Threat} [threat]
 * @property {string} [picture] the card whose own visitor is the meteors, or else a harmless guest
 * @property {boolean} [safe] the roll that is on show
 */

/** @type {Line["kind"][]} */
const WHILE_A_THREAT_IS_OPEN = [
  "roller_picked",
  "token_kept",
  "defenseless",
  "help_offered",
  "help_refused",
  "help_declined",
];

/** @type {Line["kind"][]} */
const WHILE_A_GUEST_STAYS = [
  "spun",
  "ship_moved",
  "places_traded",
  "token_taken",
  "caught",
  "freed",
  "turn_lost",
  "option_chosen",
  "ship_picked",
  "token_stolen",
  "piece_regained",
  "nothing_happened",
];

/** Its own drawing, or else the id of a built-in one. @param {Line | undefined} line @param {Edition} edition */
export function pictureOf(line, { cards }) {
  if (line?.kind !== "card_drawn") return undefined;
  return cards.find(({ id }) => id === line.card)?.drawing ?? line.picture;
}

/** @param {Line[]} lines @param {Threat | undefined} threat @param {Edition} edition */
function pictureIn(lines, threat, edition) {
  const card = lines.findLast(({ kind }) =>
    threat === "meteors" ? kind === "card_drawn" : !WHILE_A_GUEST_STAYS.includes(kind),
  );
  // Until the line after it, nobody knows whether a card is harmless.
  return card === lines.at(-1) ? undefined : pictureOf(card, edition);
}

/** @param {Line[]} lines @returns {Threat | undefined} */
function threatIn(lines) {
  const line = lines.findLast(
    (each) =>
      !WHILE_A_THREAT_IS_OPEN.includes(each.kind) &&
      !(each.kind === "rolled" && !each.safe) &&
      !(each.kind === "robot_moved" && each.errand === "attack"),
  );
  if (line?.kind === "navigation_began") return "meteors";
  if (line?.kind === "threatened") return line.threat === "zorgons" ? "zorgons" : "robot";
  return line?.kind === "robot_moved" && line.errand === "guard" ? "robot" : undefined;
}

/** How a line leaves a player, if it touches them. @param {Line} line @param {number} seat @returns {Mood | false} */
function reaction(line, seat) {
  if (line.kind === "piece_lost" || line.kind === "zorgons_won") return "ducking";
  if (line.kind === "token_played" || (line.kind === "rolled" && line.safe)) return "cheering";
  if (line.kind === "piece_regained") return "cheering";
  if (line.kind === "token_stolen" && line.other === seat) return "glum";
  if (!("seat" in line) || line.seat !== seat) return false;
  switch (line.kind) {
    case "ship_moved":
      if (line.cause === "robot") return "ducking";
      return line.end < line.start ? "glum" : line.cause !== "spin" && "cheering";
    case "turn_passed":
      return line.lost && "napping";
    case "orb_spun":
      return line.opened ? "cheering" : "glum";
    case "help_offered":
      return "waving";
    case "token_taken":
    case "token_stolen":
    case "freed":
    case "lever_pressed":
    case "won":
      return "cheering";
    default:
      return false;
  }
}

/**
 * @param {Line[]} lines
 * @param {Position} position after the last of them
 * @param {Edition} edition
 * @returns {Moment}
 */
export function momentOf(lines, position, edition) {
  const last = lines[lines.length - 1];
  const threat = threatIn(lines);
  const rooms = position.ships.map((_, seat) => seat);
  for (const line of lines) {
    if (line.kind !== "places_traded") continue;
    [rooms[line.seat], rooms[line.other]] = [rooms[line.other], rooms[line.seat]];
  }
  const moods = rooms.map((_, seat) => {
    if (position.held[seat]) return "stuck";
    const resting = position.owes_turn[seat] ? "napping" : threat && "ducking";
    return reaction(last, seat) || resting || (seat === position.turn ? "waving" : "calm");
  });
  const safe = last.kind === "rolled" ? last.safe : undefined;
  return {
    left: position.house_shown,
    moods,
    rooms,
    threat,
    picture: pictureIn(lines, threat, edition),
    safe,
  };
}
