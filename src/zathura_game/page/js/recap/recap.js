// After the game: the race, its turning points, who was likely to win, and the luck of it.

import { ask } from "../client.js";
/** @import { Chances, Player, Recap } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { showDialog } from "../shared/dialogs.js";
import { art, html, named, shipArt, shipOf } from "../shared/dom.js";
import { sentenceFor } from "../shared/notice.js";
import { listing, marked, tr } from "../shared/words.js";
import { drawChart } from "./chart.js";
import { drawLuck, percent } from "./luck.js";

const FAIRNESS = marked(
  "Every spin and roll is drawn afresh, the same way for people and bots. Fair is what the true odds give on average. One game is short, so it is often far from that.",
);
/** Zathura is drawn this far above the final space, so that nobody takes one for the other. */
const BEYOND = 1.18;

/** @param {Player} player */
function look(player) {
  return { paint: player.color, picture: shipOf(player) };
}

/** @param {Element} picture @param {string | Node} name */
function key(picture, name) {
  return html("li", {}, picture, name);
}

/**
 * @param {Recap} recap
 * @param {Player[]} players
 * @param {number} final the last space of the track
 */
function drawRace({ race, rounds, entered }, players, final) {
  const end = race[race.length - 1];
  const [half, zathura] = [Math.round(final / 2), final * BEYOND];
  const places = players.map(({ name }, seat) =>
    seat === entered
      ? tr("{name} on Zathura", { name })
      : tr("{name} on {space}", { name, space: end.ships[seat] }),
  );
  const series = players.map((player, seat) => {
    /** @type {[number, number][]} */
    const points = race.map(({ number, ships }) => [number, ships[seat]]);
    if (seat === entered) points.push([end.number, zathura]);
    return { ...look(player), points };
  });
  return drawChart(
    tr("The race. At the end: {places}.", { places: listing(places) }),
    series,
    [
      [0, tr("Earth")],
      [half, String(half)],
      [final, String(final)],
      [zathura, tr("Zathura")],
    ],
    rounds,
  );
}

/**
 * @param {Chances[]} chances
 * @param {Player[]} players
 * @param {number[]} rounds
 */
function drawChances(chances, players, rounds) {
  const names = [...players.map(({ name }) => name), tr("the Zorgons")];
  const halfway = chances[Math.floor(chances.length / 2)].sides;
  const shares = names.map((name, side) =>
    tr("{name} {share}", { name, share: percent(halfway[side]) }),
  );
  const chart = drawChart(
    tr("Each side's chance of winning, round by round"),
    [...players.map(look), { paint: "rust", picture: "zorgon" }].map((each, side) => ({
      ...each,
      points: chances.map(({ number, sides }) => [number, sides[side]]),
    })),
    [0, 0.5, 1].map((share) => [share, percent(share)]),
    rounds,
  );
  const summary = tr("Halfway through: {shares}. These are estimates, from imagined games.", {
    shares: listing(shares),
  });
  return [chart, html("p", {}, summary)];
}

/**
 * @param {Blob} record
 * @param {Player[]} players
 * @param {number} final the last space of the track
 * @param {(number: number) => void} watch shows the game from after this many moves
 */
export async function showRecap(record, players, final, watch) {
  const recap = await ask("recap", record);
  const points = recap.turning_points.map(({ number, round, seat, text }) => {
    const when = html("small", {}, tr("Round {round}", { round }));
    const show = () => {
      dialog.close();
      watch(number);
    };
    const name = { "aria-label": tr("Watch: {sentence}", { sentence: text }) };
    const words = html("span", { class: "who" }, when, text);
    return html("li", {}, shipArt(players[seat]), words, button(tr("Watch"), show, name));
  });
  const keys = () => players.map((player) => key(shipArt(player), named(player.name)));
  const chances = html("div", { class: "chances" }, tr("Working it out…"));
  const dialog = showDialog(
    tr("Recap"),
    html("h3", {}, tr("The race")),
    html("ul", { class: "row keys" }, ...keys()),
    drawRace(recap, players, final),
    html("h3", {}, tr("Turning points")),
    points.length ? html("ul", { class: "seat-list" }, ...points) : html("p", {}, tr("None yet.")),
    html("h3", {}, tr("Who was likely to win?")),
    html("ul", { class: "row keys" }, ...keys(), key(art("zorgon"), tr("The Zorgons"))),
    chances,
    html("h3", {}, tr("Was it rigged?")),
    html("p", {}, tr(FAIRNESS)),
    ...recap.luck.map((tally) => drawLuck(tally, players)),
  );
  ask("chances", record).then(
    (found) => chances.replaceChildren(...drawChances(found, players, recap.rounds)),
    (error) => chances.replaceChildren(sentenceFor(error)),
  );
}
