// The games that this browser has yet to finish, or to see the end of.

import { host } from "../client.js";
import { bookmarkedGames } from "../shared/bookmarks.js";
/** @import { Listing } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { html, part, shipArt, styled } from "../shared/dom.js";
import { attempt } from "../shared/notice.js";
import { linkTo } from "../shared/places.js";
import { settle } from "../shared/presses.js";
import { listing, tr } from "../shared/words.js";
import { dateOf, wayOf } from "../shelf/describing.js";

export function listSavedGames() {
  const [section, list] = [part("saved"), part("saved-games")];
  const [away, awayList, more] = [part("abandoned"), part("abandoned-games"), part("more-games")];
  return attempt(async () => {
    const listed = await host.shelf.games(bookmarkedGames());
    const games = listed.filter(({ finished, hidden }) => !(finished && hidden.length));
    const abandoned = games.filter(({ hidden }) => hidden.includes("abandoned"));
    const kept = games.filter((game) => !abandoned.includes(game));
    section.hidden = games.length === 0;
    away.hidden = abandoned.length === 0;
    // That it is over is the game's to tell.
    const rows = new Map(kept.map((game) => [game.id, row({ ...game, finished: false })]));
    list.replaceChildren(...rows.values());
    more.hidden = rows.size < 2 || section.matches(".all");
    more.onclick = () => {
      section.classList.add("all");
      more.hidden = true;
      list.querySelectorAll("a")[1]?.focus();
    };
    awayList.replaceChildren(...abandoned.map(abandonedRow));
    if (rows.size) showProgress(kept, rows).catch(console.warn);
  });
}

/** It comes a moment later, and the list does without if it must. @param {Listing[]} games @param {Map<string, Element>} rows */
async function showProgress(games, rows) {
  const [summaries, { drawProgress }] = await Promise.all([
    host.shelf.summaries(),
    import("./progress.js"),
    styled("start/progress"),
  ]);
  for (const { id, players } of games.filter(({ id }) => id in summaries)) {
    rows
      .get(id)
      ?.querySelector(".who")
      ?.append(...drawProgress(players, summaries[id]));
  }
}

/** @param {Listing} game */
function stateOf({ last_played, started, finished }) {
  const when = dateOf(last_played);
  if (finished) return tr("Finished {when}", { when });
  return started ? tr("Last played {when}", { when }) : tr("Not started. Opened {when}", { when });
}

/**
 * @param {Listing} game
 * @param {...HTMLElement} controls
 */
export function gameRow(game, ...controls) {
  const names = listing(game.players.map((player) => player.name));
  const notes = [stateOf(game), wayOf(game)].filter(Boolean);
  return html(
    "li",
    {},
    html("span", { class: "fleet" }, ...game.players.map(shipArt)),
    html("span", { class: "who" }, html("b", {}, names), ...notes.map((n) => html("small", {}, n))),
    html("span", { class: "row", role: "group", "aria-label": names }, ...controls),
  );
}

/** @param {Listing} game */
function row(game) {
  const link = html("a", { class: "button bright" }, tr("Continue"));
  const done = html("b", { hidden: true }, tr("Abandoned"));
  const toggle = button(tr("Abandon"), async () => {
    const abandon = !link.hidden;
    await host.shelf.mark([game.id], "abandoned", abandon);
    link.hidden = abandon;
    done.hidden = !abandon;
    toggle.closest("li")?.classList.toggle("abandoned", abandon);
    settle(toggle).textContent = abandon ? tr("Undo") : tr("Abandon");
  });
  return gameRow(game, linkTo(link, { screen: "table", id: game.id }), done, toggle);
}

/** @param {Listing} game */
function abandonedRow(game) {
  const bringBack = async () => {
    await host.shelf.mark([game.id], "abandoned", false);
    await listSavedGames();
    part("saved").querySelectorAll("button").forEach(settle);
    part("saved-games").querySelector("a")?.focus();
  };
  return gameRow(game, button(tr("Bring back"), bringBack));
}
