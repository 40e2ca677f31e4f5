// Arriving with a code: a table's, or a ticket for a seat.

import { askInDialog, askWhich, LIKELIEST } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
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
  const why = tr(
    "This code is for the device that will play for {names}. You are at this table already, so it has not been used.",
    { names },
  );
  /** @type {Parameters<typeof askWhich<() => unknown>>[2]} */
  const ways = [[() => goToTable(id), tr("Back to my game"), LIKELIEST]];
  if (!own) ways.push([() => useCode(text), tr("Play for {names} here", { names })]);
  await (await askWhich(tr("Hand over"), why, ways))?.();
}

export function askForCode() {
  const code = html("input", {
    inputmode: "numeric",
    dir: "ltr",
    autocomplete: "off",
    required: true,
  });
  const fields = [labelled(tr("Code"), code)];
  const how = html("p", {}, tr("Type the number that your host can see."));
  askInDialog(tr("Enter a code"), tr("Go to the game"), fields, () => arriveWith(code.value), how);
}
