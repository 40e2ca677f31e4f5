// What the spinner, the die and the planet really did, beside their true odds.

/** @import { Player } from "../shared/types.js" */
import { html, shipArt } from "../shared/dom.js";

/** @typedef {{label: string, chance: number, by_seat: number[]}} Outcome */

/** @param {number[]} counts */
function sum(counts) {
  return counts.reduce((total, count) => total + count, 0);
}

/** @param {number} value */
function short(value) {
  return value.toLocaleString("en", { maximumFractionDigits: 1 });
}

/**
 * @param {string} toy
 * @param {Outcome[]} outcomes
 * @param {Player[]} players
 */
export function drawLuck(toy, outcomes, players) {
  const tries = sum(outcomes.flatMap(({ by_seat }) => by_seat));
  if (!tries) return html("p", {}, `The ${toy} was never used.`);
  const most = Math.max(
    ...outcomes.flatMap(({ chance, by_seat }) => [chance * tries, sum(by_seat)]),
  );
  const rows = outcomes.map(({ label, chance, by_seat }) => {
    const bar = html("span", { class: "bar" }, html("b", {}, String(sum(by_seat))));
    bar.style.setProperty("--seen", `${(100 * sum(by_seat)) / most}%`);
    bar.style.setProperty("--fair", `${(100 * chance * tries) / most}%`);
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      ...by_seat.map((count) => html("td", {}, String(count))),
      html("td", {}, bar),
      html("td", {}, short(chance * tries), " ", html("small", {}, `${short(100 * chance)}%`)),
    );
  });
  const heads = [
    html("span", { class: "unseen" }, "Result"),
    ...players.map((player) =>
      html("span", { role: "img", "aria-label": player.name }, shipArt(player)),
    ),
    "In all",
    "Fair",
  ];
  return html(
    "table",
    { class: "luck" },
    html("caption", {}, `The ${toy}, used ${tries === 1 ? "once" : `${tries} times`}`),
    html("tr", {}, ...heads.map((head) => html("th", { scope: "col" }, head))),
    ...rows,
  );
}
