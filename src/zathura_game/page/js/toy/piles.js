// The two discard piles, which can be looked through.

/** @import { Stage } from "../game/stage.js" */
import { showDialog } from "../shared/dialogs.js";
import { art, html, part, redraw } from "../shared/dom.js";
import { tr } from "../shared/words.js";

/**
 * @param {string} id
 * @param {string} picture
 * @param {number} count
 */
function showPile(id, picture, count) {
  const pile = part(id);
  const [stack, , badge] = pile.children;
  pile.classList.toggle("empty", count === 0);
  redraw(badge, count, () => [String(count)]);
  redraw(stack, count, () => Array.from({ length: Math.min(3, count || 1) }, () => art(picture)));
}

/** @param {Stage} stage */
export function showPiles(stage) {
  const { used_cards, used_tokens } = stage.position;
  const onTop = used_tokens ? stage.latest("token_played")?.token : "back";
  showPile("used-cards", "card-back", used_cards);
  showPile("used-tokens", `token-${onTop}`, used_tokens);
}

/** @param {Stage} stage */
export function lookThroughCards({ lines, position, slot }) {
  const drawn = lines.filter((line) => line.kind === "card_drawn").reverse();
  const cards = drawn
    .slice(0, position.used_cards)
    .map((line) => html("li", { class: "card" }, ...slot.face(line)));
  lookThrough(tr("Used cards"), cards, tr("No card has been used since the console was loaded."));
}

/** @param {Stage} stage */
export function lookThroughTokens({ lines, position }) {
  const played = lines.filter((line) => line.kind === "token_played").reverse();
  const tokens = played
    .slice(0, position.used_tokens)
    .map(({ token, text }) =>
      html("li", { class: "card" }, art(`token-${token}`), html("p", {}, text)),
    );
  lookThrough(tr("Used tokens"), tokens, tr("No token has been played yet."));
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
    html("p", {}, tr("The newest is first.")),
    html("ul", { class: "spread-out" }, ...items),
  );
}
