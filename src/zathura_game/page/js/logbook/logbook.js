// The Logbook: this browser's finished games, who did what in them, and the cards that came up.

import { cardPicture } from "../cards/pictures.js";
/** @import { Badge, Listing, Logbook, LoggedGame, Pilot, SeenCard } from "../protocol.js" */
import { host } from "../client.js";
import { faceArt } from "../crew/looks.js";
import { everyMember } from "../crew/members.js";
import { showRecap } from "../recap/recap.js";
import { button } from "../shared/buttons.js";
import { showDialog } from "../shared/dialogs.js";
import { art, html, named, styled } from "../shared/dom.js";
import { goTo, linkTo } from "../shared/places.js";
import { settle } from "../shared/presses.js";
import { language, tr, trn } from "../shared/words.js";
import { namesMoved } from "../shelf/opening.js";
import { gameRow } from "../start/saved.js";
import { BADGES } from "./badges.js";

export async function openLogbook() {
  await styled("logbook/logbook");
  const book = new Book();
  showDialog(tr("Logbook"), book.news, book.pages).classList.add("logbook");
  await book.read();
}

class Book {
  news = html("div", { class: "row", role: "status" }, tr("Working it out…"));
  pages = html("div");
  #removed = html("details", { class: "removed" });
  /** Of games. */
  #pageCount = 1;

  async read() {
    const onWork = (/** @type {number} */ left) =>
      this.news.replaceChildren(
        trn("Working it out: {count} game to go…", "Working it out: {count} games to go…", left),
      );
    try {
      await namesMoved();
      this.#draw(await host.shelf.logbook(this.#pageCount, onWork));
    } finally {
      this.news.replaceChildren();
    }
  }

  /** @param {Logbook} logbook */
  #draw(logbook) {
    const { pilots, cards, games, count, set_aside } = logbook;
    const rest = [
      html("ul", { class: "games" }, ...set_aside.map((game) => this.#unreadable(game))),
      this.#drawRemoved(logbook),
    ];
    if (!count) {
      const empty = tr(
        "Finish a game, and it will be written down here, with badges for the crew.",
      );
      return this.pages.replaceChildren(html("p", {}, empty), ...rest, drawBadges([], true));
    }
    for (const pilot of pilots) {
      const { id, name, color, looks } = everyMember().find((each) => each.id === pilot.id) ?? {};
      if (id) Object.assign(pilot, { name: name || pilot.name, color, face: `${id}.${looks}` });
    }
    // In order of name, so that nobody is ranked.
    pilots.sort((one, other) => one.name.localeCompare(other.name, language));
    this.pages.replaceChildren(
      html("h3", {}, tr("The crew")),
      html("ul", { class: "pilots" }, ...pilots.map((pilot) => this.#pilot(pilot))),
      html("details", {}, html("summary", {}, tr("How to earn the badges")), drawBadges([], true)),
      drawCards(cards),
      html("h3", {}, trn("{count} finished game", "{count} finished games", count)),
      html("ul", { class: "games finished" }, ...games.map((game) => this.#game(game))),
      ...this.#more(count > games.length, ".finished"),
      ...rest,
    );
  }

  /** @param {boolean} isNeeded @param {string} list whose first new row then gets the focus */
  #more(isNeeded, list) {
    const more = async () => {
      const shown = this.pages.querySelectorAll(`${list} > li`).length;
      this.#pageCount *= 4;
      await this.read();
      this.pages.querySelectorAll(`${list} > li`)[shown]?.querySelector("button")?.focus();
    };
    return isNeeded ? [button(tr("Show earlier games"), more)] : [];
  }

  /** @param {Pilot} pilot */
  #pilot(pilot) {
    const { id, name, games, wins, rescues, badges } = pilot;
    const remove = this.#removing(tr("{name} is out of the Logbook.", { name }), (on) =>
      host.shelf.markName(id, on),
    );
    const counts = [
      trn("{count} game", "{count} games", games),
      trn("{count} win", "{count} wins", wins),
      trn("{count} rescue", "{count} rescues", rescues),
    ];
    return html(
      "li",
      {},
      faceArt(pilot),
      html(
        "span",
        { class: "who" },
        html("b", {}, named(name)),
        html("span", { class: "counts" }, ...counts.map((each) => html("span", {}, each))),
      ),
      button(tr("Remove"), remove, { "aria-label": tr("Remove {name}", { name }) }),
      drawBadges(badges, false),
    );
  }

  /** @param {LoggedGame} game */
  #game(game) {
    const { id, players, winner } = game;
    const recap = async () => {
      const watch = (/** @type {number} */ from) => goTo({ screen: "replay", id, from });
      await showRecap(await host.loggedRecord(id), players, game.final, watch);
    };
    const row = gameRow(
      game,
      button(tr("Recap"), recap),
      linkTo(html("a", { class: "button" }, tr("Watch the replay")), { screen: "replay", id }),
      this.#removeButton(game.copies),
    );
    const ending =
      typeof winner === "number"
        ? game.together
          ? tr("{name} brought everyone home.", { name: players[winner].name })
          : tr("{name} reached Zathura.", { name: players[winner].name })
        : winner && tr("The Zorgons won.");
    row.querySelector(".who")?.append(html("span", {}, ending ?? tr("Lost in space")));
    return row;
  }

  /** @param {Listing} game */
  #unreadable(game) {
    const row = gameRow(game, this.#removeButton([game.id]));
    const why = tr("This saved game cannot be read. A backup may have a whole copy of it.");
    row.querySelector(".who")?.append(html("span", {}, why));
    return row;
  }

  /** @param {string[]} ids */
  #removeButton(ids) {
    const mark = (/** @type {boolean} */ on) => host.shelf.mark(ids, "removed", on);
    return button(tr("Remove"), this.#removing(tr("That game is out of the Logbook."), mark));
  }

  /** @param {Logbook} logbook */
  #drawRemoved({ removed_names, removed_games, removed_count }) {
    /** @param {() => Promise<unknown>} unmark */
    const bringBack = (unmark) => button(tr("Bring back"), () => this.#change(unmark));
    const names = removed_names.map((name) =>
      html(
        "li",
        {},
        html("span", { class: "who" }, html("b", {}, named(name))),
        html(
          "span",
          { role: "group", "aria-label": name },
          bringBack(() => host.shelf.markName(name, false)),
        ),
      ),
    );
    const games = removed_games.map((game) =>
      gameRow(
        game,
        bringBack(() => host.shelf.mark([game.id], "removed", false)),
      ),
    );
    this.#removed.hidden = names.length + games.length === 0;
    this.#removed.replaceChildren(
      html("summary", {}, tr("Removed games and names")),
      html("ul", { class: "games put-away" }, ...names, ...games),
      ...this.#more(removed_count > games.length, ".put-away"),
    );
    return this.#removed;
  }

  /** @param {string} sentence @param {(on: boolean) => Promise<unknown>} mark */
  #removing(sentence, mark) {
    return async () => {
      await this.#change(() => mark(true));
      const undo = () => this.#change(() => mark(false));
      const undoButton = button(tr("Undo"), undo, { class: "bright" });
      this.news.replaceChildren(html("b", {}, sentence), undoButton);
      undoButton.focus();
    };
  }

  /** @param {() => Promise<unknown>} change */
  async #change(change) {
    await change();
    await this.read();
    // Another button has just come under the finger.
    this.pages.querySelectorAll("button").forEach(settle);
    this.pages.parentElement?.focus();
  }
}

/** @param {Badge[]} earned @param {boolean} explained then all are shown, with what earns them */
function drawBadges(earned, explained) {
  const all = /** @type {Badge[]} */ (Object.keys(BADGES));
  const badges = all
    .filter((badge) => explained || earned.includes(badge))
    .map((badge) => {
      const [picture, title, how] = BADGES[badge];
      const words = [html("b", {}, tr(title)), ...(explained ? [html("small", {}, tr(how))] : [])];
      return html("li", { title: tr(how) }, art(picture, "medal"), ...words);
    });
  return html("ul", { class: "badges" }, ...badges);
}

/** They are drawn when they are asked for, since there may be a hundred. @param {SeenCard[]} seen */
function drawCards(seen) {
  const album = html("ul", { class: "album paint-red" });
  const title = trn("{count} card seen so far", "{count} cards seen so far", seen.length);
  const cards = html("details", {}, html("summary", {}, title), album);
  const fill = () =>
    album.append(
      ...seen.map(({ card, picture }) =>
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
