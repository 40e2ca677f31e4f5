// What the spinner, the die and the planet really did, beside their true odds.

/** @import { Player, Tally } from "../protocol.js" */
import { html, shipArt } from "../shared/dom.js";
import { language, tr } from "../shared/words.js";

/** @param {number[]} counts */
function sum(counts) {
  return counts.reduce((total, count) => total + count, 0);
}

/** @param {number} value */
function short(value) {
  return value.toLocaleString(language, { maximumFractionDigits: 1 });
}

/** @param {number} share @param {number} digits */
export function percent(share, digits = 0) {
  return share.toLocaleString(language, { style: "percent", maximumFractionDigits: digits });
}

/**
 * @param {Tally} tally
 * @param {Player[]} players
 */
export function drawLuck({ title, outcomes }, players) {
  const tries = sum(outcomes.flatMap(({ by_seat }) => by_seat));
  if (!tries) return html("p", {}, title);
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
      html("td", {}, short(chance * tries), " ", html("small", {}, percent(chance, 1))),
    );
  });
  const heads = [
    html("span", { class: "unseen" }, tr("Result")),
    ...players.map((player) =>
      html("span", { role: "img", "aria-label": player.name }, shipArt(player)),
    ),
    tr("In all"),
    tr("Fair"),
  ];
  return html(
    "table",
    { class: "luck" },
    html("caption", {}, title),
    html("tr", {}, ...heads.map((head) => html("th", { scope: "col" }, head))),
    ...rows,
  );
}
