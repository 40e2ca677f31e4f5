// For the computer that runs the server: every game on it, and a way to move any of them.

/** @import { Listing } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { showDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { explained, fieldset } from "../shared/fields.js";
import { linkTo } from "../shared/places.js";
import { Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { gameRow } from "../start/saved.js";
import { request } from "../transports/http.js";
import { useCode } from "./codes.js";
import { handOver } from "./invitation.js";

/** @param {Listing[]} tables */
export function showEveryGame(tables) {
  const rows = tables.map((game) =>
    gameRow(
      game,
      linkTo(html("a", { class: "button" }, tr("Open")), { screen: "table", id: game.id }),
      ...(game.finished ? [] : [button(tr("Move"), () => chooseSeats(game))]),
    ),
  );
  showDialog(
    tr("All games on this computer"),
    rows.length ? html("ul", { class: "games" }, ...rows) : html("p", {}, tr("None yet.")),
  );
}

/** @param {Listing} game */
function chooseSeats({ id, players }) {
  const boxes = players.flatMap(({ name, bot }, seat) =>
    bot ? [] : explained({ type: "checkbox", name: "seat", value: seat, checked: true }, name, ""),
  );
  const form = html("form", {}, fieldset(tr("Whose seats should move?"), ...boxes));
  /** @param {(names: string[], ticket: string) => Promise<unknown>} use */
  const move = (use) => async () => {
    const seats = new FormData(form).getAll("seat").map(Number);
    if (!seats.length) throw new Problem(tr("Tick at least one name."));
    const { ticket } = await request("POST", `home/tables/${id}/hand-over`, { seats });
    const names = seats.map((seat) => players[seat].name);
    await use(names, ticket);
  };
  const here = move((_, ticket) => useCode(ticket));
  const ways = [
    button(tr("To another device"), move(handOver), { class: "bright" }),
    button(tr("To this browser"), here),
  ];
  showDialog(tr("Move a game"), form, html("div", { class: "row" }, ...ways));
}
