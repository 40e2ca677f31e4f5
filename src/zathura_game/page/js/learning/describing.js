// A space or a player as things stand, in words.

/** @import { Stage } from "../game/stage.js" */
import { topic } from "./topics.js";

/**
 * @param {Stage} stage
 * @param {number} space
 */
export function describeSpace({ edition, view, seating }, space) {
  const [color, feature] = edition.track[space - 1]?.split(" ") ?? ["white", "earth"];
  const topics = [
    space === view.robot && "robot",
    feature === "z" && !view.token_spaces.includes(space) ? "taken" : feature,
    space === edition.robot_start && space !== view.robot && "pad",
    space === edition.track.length ? "zathura" : space >= edition.spiral_start && "spiral",
    color,
  ].flatMap((name) => (name ? topic(name, edition) : []));
  const here = seating.players.filter((_, seat) => view.ships[seat] === space);
  const names = new Intl.ListFormat("en").format(here.map(({ name }) => name));
  const company = here.length ? [`${names} ${here.length > 1 ? "are" : "is"} here.`] : [];
  return {
    title: space ? `Space ${space}, ${color}.` : "Earth.",
    picture: topics.length > 1 ? topics[0].picture : undefined,
    text: [...company, ...topics.map(({ text }) => text)].join(" "),
  };
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
export function describePlayer({ edition, view }, seat) {
  if (view.winner === seat) return "has reached Zathura.";
  const space = view.ships[seat];
  const toGo = edition.track.length - space;
  const tokens = view.tokens[seat].map((kind) => kind.toUpperCase());
  const facts = [
    toGo ? `is on ${space || "Earth"} with ${toGo} to go` : "is on the final space",
    view.held[seat] && "is stuck on Tsouris-3",
    view.owes_turn[seat] && "will miss a turn",
    `has ${tokens.join(", ") || "no tokens"}`,
  ].filter((fact) => fact !== false);
  return `${new Intl.ListFormat("en").format(facts)}.`;
}
