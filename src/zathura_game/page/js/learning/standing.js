// Where everything stands, in words: the board for those who cannot see it or tap it.

/** @import { Stage } from "../game/stage.js" */
import { showDialog } from "../shared/dialogs.js";
import { art, html, shipArt } from "../shared/dom.js";
import { listing, tr, trn } from "../shared/words.js";
import { say } from "../sound/voice.js";
import { describePlayer, describeSpace } from "./describing.js";

/** @param {Element} picture @param {...string} sentences */
function row(picture, ...sentences) {
  return html("li", {}, picture, html("span", { class: "who" }, sentences.join(" ")));
}

/** @param {Stage} stage */
export function showStanding(stage) {
  const { edition, position, seating } = stage;
  const { token_spaces, cards_left, house_shown, robot } = position;
  const turn = stage.isOver
    ? tr("The game is over.")
    : tr("It is {name}'s turn.", { name: seating.players[position.turn].name });
  const house = trn(
    "The house has {left} of its {count} piece.",
    "The house has {left} of its {count} pieces.",
    edition.house_pieces,
    { left: house_shown },
  );
  const tokens = token_spaces.length
    ? trn("A token lies on {spaces}.", "Tokens lie on {spaces}.", token_spaces.length, {
        spaces: listing(token_spaces),
      })
    : tr("No tokens are left to find.");
  const list = html(
    "ul",
    { class: "seat-list", id: "standing-list" },
    row(art("key"), turn, tr("Cards left in the console: {cards}.", { cards: cards_left })),
    ...seating.players.map((player, seat) => row(shipArt(player), describePlayer(stage, seat))),
    row(art("blast"), house),
    row(art("robot"), tr("The robot is on {space}.", { space: robot })),
    row(art("token-back"), tokens),
  );
  const spaces = stage.guide.spaces.map((_, space) => {
    const { title, text } = describeSpace(stage, space);
    return html("p", {}, html("b", {}, title), ` ${text}`);
  });
  const track = html("details", {}, html("summary", {}, tr("Every space")), ...spaces);
  showDialog(tr("Where everything stands"), list, track).setAttribute("aria-describedby", list.id);
  say([...list.children].map((item) => item.textContent).join(" "));
}
