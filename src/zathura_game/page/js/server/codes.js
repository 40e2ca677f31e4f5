// Arriving with a code: a table's, or a ticket for a seat.

import { askInDialog, showDialog } from "../shared/dialogs.js";
import { button, html } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { attempting } from "../shared/notice.js";
import { goToTable } from "../shared/places.js";
import { listing, tr } from "../shared/words.js";
import { request, takeSeat } from "../transports/http.js";

/** @param {string} text */
export async function useCode(text) {
  goToTable(await takeSeat("codes", { text }));
}

/**
 * Someone who is at the table already is probably only trying the link that they mean to send.
 * @param {string} text
 */
export async function arriveWith(text) {
  /** @type {{id: string, gives: string[], seated: boolean, own: boolean}} */
  const { id, gives, seated, own } = await request("POST", "codes/peek", { text });
  if (!gives.length) return goToTable(id);
  if (!seated) return useCode(text);
  const names = listing(gives);
  const ways = [button(tr("Back to my game"), () => goToTable(id), { class: "bright" })];
  const take = attempting(() => useCode(text));
  if (!own) ways.push(button(tr("Play for {names} here", { names }), take));
  const why = tr(
    "This code is for the device that will play for {names}. You are at this table already, so it has not been used.",
    { names },
  );
  showDialog(tr("Hand over"), html("p", {}, why), html("div", { class: "row" }, ...ways));
  ways[0].focus();
}

export function askForCode() {
  const code = html("input", {
    inputmode: "numeric",
    dir: "ltr",
    autocomplete: "off",
    required: true,
  });
  const fields = [labelled(tr("Code"), code)];
  askInDialog(tr("Enter a code"), tr("Go to the game"), fields, () => arriveWith(code.value))
    .querySelector("form")
    ?.before(html("p", {}, tr("Type the number that your host can see.")));
}
