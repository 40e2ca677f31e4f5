// This browser's unfinished games.

/** @import { Player } from "../shared/types.js" */
import { address, request } from "../shared/api.js";
import { button, html, part, shipArt } from "../shared/dom.js";
import { attempt, notice } from "../shared/notice.js";

/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {Player[]} players
 * @property {number} last_played
 * @property {boolean} started
 * @property {boolean} finished
 */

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

/**
 * @param {Listing} game
 * @param {...HTMLElement} controls
 */
export function gameRow(game, ...controls) {
  const names = game.players.map((player) => player.name).join(", ");
  const when = new Date(game.last_played * 1000).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const state = game.finished ? "Finished" : game.started ? "Last played" : "Not started. Opened";
  const about = html(
    "span",
    { class: "who" },
    html("b", {}, names),
    html("small", {}, `${state} ${when}`),
  );
  return html(
    "li",
    {},
    html("span", { class: "fleet" }, ...game.players.map(shipArt)),
    about,
    html("span", { class: "row", role: "group", "aria-label": names }, ...controls),
  );
}

/** @param {Listing} game */
function row(game) {
  const link = html("a", { class: "button bright", href: address(`games/${game.id}`) }, "Continue");
  const toggle = button("Abandon", () =>
    attempt(async () => {
      const abandon = !link.hidden;
      await request(abandon ? "PUT" : "DELETE", `tables/${game.id}/abandoned`);
      link.hidden = abandon;
      done.hidden = !abandon;
      toggle.textContent = abandon ? "Undo" : "Abandon";
    }),
  );
  const done = html("b", { hidden: true }, "Abandoned");
  return gameRow(game, link, done, toggle);
}
