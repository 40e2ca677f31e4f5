// Arriving with a code: a table's, or a ticket for a seat.

import { goTo, request } from "../shared/api.js";
import { showDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { attempt } from "../shared/notice.js";

/** @param {string} text */
function use(text) {
  return attempt(async () => goTo(await request("POST", "codes", { text })));
}

export function askForCode() {
  const code = html("input", { inputmode: "numeric", autocomplete: "off", required: true });
  const go = html("button", { class: "bright" }, "Go to the game");
  const form = html("form", { class: "row" }, labelled("Code", code), go);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    use(code.value);
  });
  showDialog("Enter a code", html("p", {}, "Type the number that your host can see."), form);
  code.focus();
}

export function useCodeInAddress() {
  const code = location.hash.slice(1);
  if (!/^\d+$/.test(code)) return;
  history.replaceState(null, "", location.pathname);
  use(code);
}
