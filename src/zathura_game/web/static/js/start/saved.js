// This browser's unfinished games.

/** @import { Player } from "../shared/types.js" */
import { address, request } from "../shared/api.js";
import { button, html, part, shipArt } from "../shared/dom.js";
import { attempt, notice } from "../shared/notice.js";

/** @typedef {{id: string, players: Player[], moves: number, last_played: number}} Listing */

export async function listSavedGames() {
  try {
    /** @type {{tables: Listing[]}} */
    const { tables } = await request("GET", "tables");
    part("saved").hidden = tables.length === 0;
    part("saved-games").replaceChildren(...tables.map(row));
  } catch (error) {
    notice(error);
  }
}

/** @param {Listing} game */
function row(game) {
  const names = game.players.map((player) => player.name).join(", ");
  const when = new Date(game.last_played * 1000).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const about = { "aria-describedby": `game-${game.id}` };
  const link = html("a", { class: "button bright", href: address(`games/${game.id}`), ...about });
  link.append("Continue");
  const detail = html("small", {}, `Last played ${when}`);
  const toggle = button("Abandon", () => attempt(toggleAbandoned), about);

  async function toggleAbandoned() {
    const abandon = !link.hidden;
    await request(abandon ? "PUT" : "DELETE", `tables/${game.id}/abandoned`);
    link.hidden = abandon;
    toggle.textContent = abandon ? "Undo" : "Abandon";
    detail.textContent = abandon ? "Abandoned" : `Last played ${when}`;
  }

  return html(
    "li",
    {},
    html("span", { class: "fleet" }, ...game.players.map(shipArt)),
    html("span", { class: "who", id: `game-${game.id}` }, html("b", {}, names), detail),
    html("span", { class: "row" }, link, toggle),
  );
}
