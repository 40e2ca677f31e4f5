// A space or a player as things stand, in words.

/** @import { Stage } from "../game/stage.js" */
/** @import { Token, Topic } from "../protocol.js" */
import { listing, marked, tr, trn } from "../shared/words.js";
import { TOPIC_PICTURES } from "./pictures.js";

/** @type {Record<Token, string>} */
export const TOKEN_NAMES = {
  fire: marked("FIRE"),
  astronaut: marked("ASTRONAUT"),
  reprogram: marked("REPROGRAM"),
};
/** @type {Partial<Record<Topic, string>>} */
const SPACE_TITLES = {
  red: marked("Space {space}, red."),
  blue: marked("Space {space}, blue."),
  white: marked("Space {space}, white."),
};

/**
 * @param {Stage} stage
 * @param {number} space
 */
export function describeSpace({ guide, position, seating }, space) {
  const printed = guide.spaces[space];
  const hasToken = position.token_spaces.includes(space);
  /** @type {Topic[]} */
  const topics = printed.map((topic) => (topic === "z" && !hasToken ? "taken" : topic));
  if (space === position.robot) topics.unshift("robot");
  const names = seating.players.flatMap(({ name }, seat) =>
    position.ships[seat] === space && position.winner !== seat ? name : [],
  );
  const company = trn("{names} is here.", "{names} are here.", names.length, {
    names: listing(names),
  });
  const title = SPACE_TITLES[printed[printed.length - 1]];
  return {
    title: space && title ? tr(title, { space }) : tr("Earth."),
    picture: topics.length > 1 ? TOPIC_PICTURES[topics[0]] : undefined,
    text: [...(names.length ? [company] : []), ...topics.map((t) => guide.topics[t])].join(" "),
  };
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
export function describePlayer({ edition, position, seating }, seat) {
  const { name, stand_in } = seating.players[seat];
  if (position.winner === seat) return tr("{name} has reached Zathura.", { name });
  const tokens = listing(position.tokens[seat].map((kind) => tr(TOKEN_NAMES[kind])));
  return [
    whereabouts(name, position.ships[seat], edition.track.length),
    position.held[seat] && tr("{name} is stuck on Tsouris-3.", { name }),
    position.owes_turn[seat] && tr("{name} will miss a turn.", { name }),
    tokens ? tr("{name} has {tokens}.", { name, tokens }) : tr("{name} has no tokens.", { name }),
    stand_in && tr("A bot is playing for {name}.", { name }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {string} name @param {number} space @param {number} final */
function whereabouts(name, space, final) {
  if (space === final) return tr("{name} is on the final space.", { name });
  if (space === 0) return tr("{name} is on Earth.", { name });
  return trn(
    "{name} is on {space}, with {count} space to go.",
    "{name} is on {space}, with {count} spaces to go.",
    final - space,
    { name, space },
  );
}
