// The Logbook: this browser's finished games, who did what in them, and the cards that came up.

/** @import { Badge, SeenCard, SummedUp } from "../protocol.js" */
/** @import { Pilot } from "./names.js" */
import { cardPicture } from "../cards/pictures.js";
import { host } from "../host.js";
import { showRecap } from "../recap/recap.js";
import { showDialog } from "../shared/dialogs.js";
import { art, button, html, named, shipArt, styled } from "../shared/dom.js";
import { attempting } from "../shared/notice.js";
import { goTo, linkTo } from "../shared/places.js";
import { settle } from "../shared/presses.js";
import { tr, trn } from "../shared/words.js";
import { gameRow } from "../start/saved.js";
import { BADGES } from "./badges.js";
import { isRemoved, pilotsOf, removeName } from "./names.js";

export async function openLogbook() {
  const [games] = await Promise.all([host.summaries(true), styled("logbook")]);
  const logbook = new Logbook(games);
  showDialog(tr("Logbook"), logbook.news, logbook.pages).classList.add("logbook");
}

class Logbook {
  news = html("div", { class: "row", role: "status" });
  pages = html("div");
  #games;

  /** @param {SummedUp[]} games */
  constructor(games) {
    this.#games = games;
    this.#draw();
  }

  #draw() {
    const games = this.#games;
    if (!games.length) {
      const empty = tr(
        "Finish a game, and it will be written down here, with badges for the crew.",
      );
      return this.pages.replaceChildren(html("p", {}, empty), drawBadges(new Set(), true));
    }
    this.pages.replaceChildren(
      html("h3", {}, tr("The crew")),
      html("ul", { class: "pilots" }, ...pilotsOf(games).map((pilot) => this.#pilot(pilot))),
      html(
        "details",
        {},
        html("summary", {}, tr("How to earn the badges")),
        drawBadges(new Set(), true),
      ),
      drawCards(games),
      html("h3", {}, trn("{count} finished game", "{count} finished games", games.length)),
      html("ul", { class: "games" }, ...games.map((game) => this.#game(game))),
    );
  }

  /** @param {Pilot} pilot */
  #pilot(pilot) {
    const { name, games, wins, rescues, badges } = pilot;
    const remove = () =>
      this.#removed(tr("{name} is out of the Logbook.", { name }), removeName(name, this.#games));
    const counts = [
      trn("{count} game", "{count} games", games),
      trn("{count} win", "{count} wins", wins),
      trn("{count} rescue", "{count} rescues", rescues),
    ];
    return html(
      "li",
      {},
      shipArt(pilot),
      html("span", { class: "who" }, html("b", {}, named(name)), counts.join(" · ")),
      button(tr("Remove"), remove, { "aria-label": tr("Remove {name}", { name }) }),
      drawBadges(badges, false),
    );
  }

  /** @param {SummedUp} game */
  #game(game) {
    const { id, summary } = game;
    const players = game.players.map((player) =>
      isRemoved(player.name, game) ? { ...player, name: tr("Someone") } : player,
    );
    const recap = async () => {
      const watch = (/** @type {number} */ from) => goTo({ screen: "replay", id, from });
      await showRecap(await host.record(id), players, summary.final, watch);
    };
    const remove = async () => {
      const before = this.#games;
      await host.abandon(id, true);
      this.#games = before.filter((each) => each !== game);
      this.#removed(tr("That game is out of the Logbook."), async () => {
        await host.abandon(id, false);
        this.#games = before;
      });
    };
    const row = gameRow(
      { ...game, players },
      button(tr("Recap"), attempting(recap)),
      linkTo(html("a", { class: "button" }, tr("Watch the replay")), { screen: "replay", id }),
      button(tr("Remove"), attempting(remove)),
    );
    const ending =
      typeof summary.winner === "number"
        ? tr("{name} reached Zathura.", { name: players[summary.winner].name })
        : summary.winner && tr("The Zorgons won.");
    row.querySelector(".who")?.append(html("span", {}, ending ?? tr("Lost in space")));
    return row;
  }

  /** @param {string} sentence @param {() => unknown} undo */
  #removed(sentence, undo) {
    const bringBack = async () => {
      await undo();
      this.news.replaceChildren();
      this.#draw();
    };
    const undoButton = button(tr("Undo"), attempting(bringBack), { class: "bright" });
    this.news.replaceChildren(html("b", {}, sentence), undoButton);
    this.#draw();
    // Another Remove has just come under the finger.
    this.pages.querySelectorAll("button").forEach(settle);
    undoButton.focus();
  }
}

/** @param {Set<Badge>} earned @param {boolean} explained then all are shown, with what earns them */
function drawBadges(earned, explained) {
  const all = /** @type {Badge[]} */ (Object.keys(BADGES));
  const badges = all
    .filter((badge) => explained || earned.has(badge))
    .map((badge) => {
      const [picture, title, how] = BADGES[badge];
      const words = [html("b", {}, tr(title)), ...(explained ? [html("small", {}, tr(how))] : [])];
      return html("li", { title: tr(how) }, art(picture, "medal"), ...words);
    });
  return html("ul", { class: "badges" }, ...badges);
}

/** They are drawn when they are asked for, since there may be a hundred. @param {SummedUp[]} games */
function drawCards(games) {
  /** @type {Map<string, SeenCard>} */
  const seen = new Map(games.flatMap(({ summary }) => summary.cards.map((c) => [c.card.text, c])));
  const album = html("ul", { class: "album paint-red" });
  const title = trn("{count} card seen so far", "{count} cards seen so far", seen.size);
  const cards = html("details", {}, html("summary", {}, title), album);
  const fill = () =>
    album.append(
      ...[...seen.values()].map(({ card, picture }) =>
        html(
          "li",
          {},
          cardPicture(picture ?? undefined, [card]),
          html("p", { dir: "auto" }, card.text),
        ),
      ),
    );
  cards.addEventListener("toggle", fill, { once: true });
  return cards;
}
