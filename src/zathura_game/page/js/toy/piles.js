// The two discard piles, which can be looked through.

/** @import { Stage } from "../game/stage.js" */
/** @import { Line } from "../shared/types.js" */
import { showDialog } from "../shared/dialogs.js";
import { art, html, part } from "../shared/dom.js";

/** The newest is first in each. @param {Line[]} lines */
function pilesOf(lines) {
  const reloaded = lines.findLastIndex(({ kind }) => kind === "console_reloaded");
  return {
    cards: lines.filter(({ kind }, at) => kind === "card_drawn" && at > reloaded).reverse(),
    tokens: lines.filter(({ kind }) => kind === "token_played").reverse(),
  };
}

/**
 * @param {string} id
 * @param {string} picture
 * @param {number} count
 */
function showPile(id, picture, count) {
  const pile = part(id);
  const badge = /** @type {HTMLElement} */ (pile.querySelector("b"));
  if (badge.textContent === String(count)) return;
  badge.textContent = String(count);
  pile.classList.toggle("empty", count === 0);
  pile.firstElementChild?.replaceChildren(
    ...Array.from({ length: Math.min(3, count || 1) }, () => art(picture)),
  );
}

/** @param {Line[]} lines */
export function showPiles(lines) {
  const { cards, tokens } = pilesOf(lines);
  showPile("used-cards", "card-back", cards.length);
  showPile("used-tokens", `token-${tokens[0]?.token ?? "back"}`, tokens.length);
}

/** @param {Stage} stage */
export function lookThroughCards({ lines, slot }) {
  const cards = pilesOf(lines).cards.map((line) =>
    html("li", { class: "card" }, ...slot.face(line)),
  );
  lookThrough("Used cards", cards, "No card has been used since the console was loaded.");
}

/** @param {Stage} stage */
export function lookThroughTokens({ lines }) {
  const tokens = pilesOf(lines).tokens.map(({ token, text }) =>
    html("li", { class: "card" }, art(`token-${token}`), html("p", {}, text)),
  );
  lookThrough("Used tokens", tokens, "No token has been played yet.");
}

/**
 * @param {string} title
 * @param {HTMLElement[]} items
 * @param {string} ifNone
 */
function lookThrough(title, items, ifNone) {
  if (!items.length) return showDialog(title, html("p", {}, ifNone));
  return showDialog(
    title,
    html("p", {}, "The newest is first."),
    html("ul", { class: "spread-out" }, ...items),
  );
}
