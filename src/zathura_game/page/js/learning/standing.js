// Where everything stands, in words: the board for those who cannot see it or tap it.

/** @import { Stage } from "../game/stage.js" */
import { showDialog } from "../shared/dialogs.js";
import { art, html, shipArt } from "../shared/dom.js";
import { say } from "../sound/voice.js";
import { describePlayer, describeSpace } from "./describing.js";

/** @param {Element} picture @param {...(Node | string)} words */
function row(picture, ...words) {
  return html("li", {}, picture, html("span", { class: "who" }, html("span", {}, ...words)));
}

/** @param {Stage} stage */
export function showStanding(stage) {
  const { edition, view, seating } = stage;
  const tokens = new Intl.ListFormat("en").format(view.token_spaces.map(String));
  const turn = view.prompt
    ? `It is ${seating.players[view.turn].name}'s turn.`
    : "The game is over.";
  const list = html(
    "ul",
    { class: "seat-list", id: "standing-list" },
    row(art("key"), `${turn} Cards left in the console: ${view.cards_left}.`),
    ...seating.players.map((player, seat) =>
      row(shipArt(player), html("b", {}, player.name), ` ${describePlayer(stage, seat)}`),
    ),
    row(art("blast"), `The house has ${stage.housePieces} of its ${edition.house_pieces} pieces.`),
    row(art("robot"), `The robot is on ${view.robot}.`),
    row(art("token-back"), tokens ? `Tokens lie on ${tokens}.` : "No tokens are left to find."),
  );
  const spaces = Array.from({ length: edition.track.length + 1 }, (_, space) => {
    const { title, text } = describeSpace(stage, space);
    return html("p", {}, html("b", {}, title), ` ${text}`);
  });
  const track = html("details", {}, html("summary", {}, "Every space"), ...spaces);
  showDialog("Where everything stands", list, track).setAttribute("aria-describedby", list.id);
  say([...list.children].map((item) => item.textContent).join(" "));
}
