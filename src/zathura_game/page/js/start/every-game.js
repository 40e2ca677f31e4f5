// For the computer that runs the server: every game on it, and a way to move any of them.

/** @import { Listing } from "./saved.js" */
import { address, goTo, request } from "../shared/api.js";
import { showDialog } from "../shared/dialogs.js";
import { button, html } from "../shared/dom.js";
import { explained, fieldset } from "../shared/fields.js";
import { handOver } from "../shared/invitation.js";
import { attempt } from "../shared/notice.js";
import { gameRow } from "./saved.js";

/** @param {Listing[]} tables */
export function showEveryGame(tables) {
  const rows = tables.map((game) =>
    gameRow(
      game,
      html("a", { class: "button", href: address(`games/${game.id}`) }, "Open"),
      ...(game.finished ? [] : [button("Move", () => chooseSeats(game))]),
    ),
  );
  const list = rows.length ? html("ul", { class: "games" }, ...rows) : html("p", {}, "None yet.");
  showDialog("All games on this computer", list);
}

/** @param {Listing} game */
function chooseSeats({ id, players }) {
  const boxes = players.flatMap(({ name, bot }, seat) =>
    bot
      ? []
      : [explained({ type: "checkbox", name: "seat", value: `${seat}`, checked: true }, name, "")],
  );
  const form = html("form", {}, fieldset("Whose seats should move?", ...boxes));
  /** @param {(whose: string, ticket: string) => Promise<unknown>} use */
  const move = (use) => () =>
    attempt(async () => {
      const seats = new FormData(form).getAll("seat").map(Number);
      if (!seats.length) throw new Error("Tick at least one name.");
      const { ticket } = await request("POST", `home/tables/${id}/hand-over`, { seats });
      await use(seats.map((seat) => players[seat].name).join(" and "), ticket);
    });
  const here = move(async (_, text) => goTo(await request("POST", "codes", { text })));
  const ways = [
    button("To another device", move(handOver), { class: "bright" }),
    button("To this browser", here),
  ];
  showDialog("Move a game", form, html("div", { class: "row" }, ...ways));
}
