// The games that this browser has yet to finish, or to see the end of.

/** @import { Listing } from "../protocol.js" */
import { host } from "../host.js";
import { bookmarkedGames } from "../shared/bookmarks.js";
import { button, html, part, shipArt, styled } from "../shared/dom.js";
import { attempt, attempting } from "../shared/notice.js";
import { linkTo } from "../shared/places.js";
import { settle } from "../shared/presses.js";
import { language, listing, tr } from "../shared/words.js";

export function listSavedGames() {
  const [section, list] = [part("saved"), part("saved-games")];
  return attempt(async () => {
    const games = await host.games(bookmarkedGames());
    section.hidden = games.length === 0;
    // That it is over is the game's to tell.
    const rows = new Map(games.map((game) => [game.id, row({ ...game, finished: false })]));
    list.replaceChildren(...rows.values());
    if (rows.size) showProgress(rows).catch(console.warn);
  });
}

/** It comes a moment later, and the list does without if it must. @param {Map<string, Element>} rows */
async function showProgress(rows) {
  const [games, { drawProgress }] = await Promise.all([
    host.summaries(false),
    import("./progress.js"),
    styled("progress"),
  ]);
  for (const game of games)
    rows
      .get(game.id)
      ?.querySelector(".who")
      ?.append(...drawProgress(game));
}

/** @param {Listing} game */
function stateOf({ last_played, started, finished }) {
  const ours = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  const when = new Date(last_played * 1000).toLocaleString(ours, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  if (finished) return tr("Finished {when}", { when });
  return started ? tr("Last played {when}", { when }) : tr("Not started. Opened {when}", { when });
}

/**
 * @param {Listing} game
 * @param {...HTMLElement} controls
 */
export function gameRow(game, ...controls) {
  const names = listing(game.players.map((player) => player.name));
  return html(
    "li",
    {},
    html("span", { class: "fleet" }, ...game.players.map(shipArt)),
    html("span", { class: "who" }, html("b", {}, names), html("small", {}, stateOf(game))),
    html("span", { class: "row", role: "group", "aria-label": names }, ...controls),
  );
}

/** @param {Listing} game */
function row(game) {
  const link = html("a", { class: "button bright" }, tr("Continue"));
  const done = html("b", { hidden: true }, tr("Abandoned"));
  const toggle = button(
    tr("Abandon"),
    attempting(async () => {
      const abandon = !link.hidden;
      await host.abandon(game.id, abandon);
      link.hidden = abandon;
      done.hidden = !abandon;
      settle(toggle).textContent = abandon ? tr("Undo") : tr("Abandon");
    }),
  );
  return gameRow(game, linkTo(link, { screen: "table", id: game.id }), done, toggle);
}
