// After the game: the race, its turning points, who was likely to win, and the luck of it.

/** @import { Stage } from "../game/stage.js" */
/** @import { Player } from "../shared/types.js" */
/** @import { Outcome } from "./luck.js" */
import { request } from "../shared/api.js";
import { showDialog } from "../shared/dialogs.js";
import { art, button, html, shipArt } from "../shared/dom.js";
import { drawChart } from "./chart.js";
import { drawLuck } from "./luck.js";

/**
 * @typedef {object} Recap
 * @property {{number: number, round: number, ships: number[], house: number}[]} race
 * @property {{number: number, round: number, seat: number, text: string}[]} turning_points
 * @property {Record<string, Outcome[]>} luck
 */

const FAIRNESS =
  "Every spin and roll is drawn afresh, the same way for people and bots. " +
  "Fair is what the true odds give on average. One game is short, so it is often far from that.";

/** @param {Player} player */
function look({ color }) {
  return { paint: color, picture: `ship-${color}` };
}

/** @param {Element} picture @param {string} name */
function key(picture, name) {
  return html("li", {}, picture, name);
}

/**
 * @param {Recap} recap
 * @param {Stage} stage
 * @param {number[]} rounds
 */
function drawRace({ race }, { edition, seating }, rounds) {
  const { players } = seating;
  const { ships } = race[race.length - 1];
  const final = edition.track.length;
  const half = Math.round(final / 2);
  return drawChart(
    `The race. At the end: ${players.map(({ name }, seat) => `${name} on ${ships[seat]}`).join(", ")}.`,
    players.map((player, seat) => ({
      ...look(player),
      points: race.map(({ number, ships }) => [number, ships[seat]]),
    })),
    [
      [0, "Earth"],
      [half, String(half)],
      [final, "Zathura"],
    ],
    rounds,
  );
}

/**
 * @param {[number, number[]][]} chances
 * @param {Player[]} players
 * @param {number[]} rounds
 */
function drawChances(chances, players, rounds) {
  const names = [...players.map(({ name }) => name), "the Zorgons"];
  const [, halfway] = chances[Math.floor(chances.length / 2)];
  const words = names.map((name, side) => `${name} ${Math.round(100 * halfway[side])}%`);
  const summary = `Halfway through: ${words.join(", ")}.`;
  const chart = drawChart(
    "Each side's chance of winning, round by round",
    [...players.map(look), { paint: "rust", picture: "zorgon" }].map((each, side) => ({
      ...each,
      points: chances.map(([number, sides]) => [number, sides[side]]),
    })),
    [
      [0, "0%"],
      [0.5, "50%"],
      [1, "100%"],
    ],
    rounds,
  );
  return [chart, html("p", {}, `${summary} These are estimates, from imagined games.`)];
}

/**
 * @param {Blob} record
 * @param {Stage} stage
 * @param {(number: number) => void} watch shows the game from after this many moves
 */
export async function showRecap(record, stage, watch) {
  /** @type {Recap} */
  const recap = await request("POST", "recaps", record);
  const { players } = stage.seating;
  const rounds = recap.race.flatMap(({ round }, index, race) =>
    round === race[index - 1]?.round ? [] : (race[index - 1]?.number ?? 0),
  );
  const points = recap.turning_points.map(({ number, round, seat, text }) => {
    const words = html("span", { class: "who" }, html("small", {}, `Round ${round}`), text);
    const show = () => {
      dialog.close();
      watch(number);
    };
    const name = { "aria-label": `Watch: ${text}` };
    return html("li", {}, shipArt(players[seat]), words, button("Watch", show, name));
  });
  const keys = () => players.map((player) => key(shipArt(player), player.name));
  const chances = html("div", { class: "chances" }, "Working it out…");
  const dialog = showDialog(
    "Recap",
    html("h3", {}, "The race"),
    html("ul", { class: "row keys" }, ...keys()),
    drawRace(recap, stage, rounds),
    html("h3", {}, "Turning points"),
    points.length ? html("ul", { class: "seat-list" }, ...points) : html("p", {}, "None yet."),
    html("h3", {}, "Who was likely to win?"),
    html("ul", { class: "row keys" }, ...keys(), key(art("zorgon"), "The Zorgons")),
    chances,
    html("h3", {}, "Was it rigged?"),
    html("p", {}, FAIRNESS),
    ...Object.entries(recap.luck).map(([toy, outcomes]) => drawLuck(toy, outcomes, players)),
  );
  request("POST", "chances", record).then(
    (found) => chances.replaceChildren(...drawChances(found, players, rounds)),
    (error) => chances.replaceChildren(error.message),
  );
}
