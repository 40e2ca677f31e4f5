// From the browser inside a chat app, which drops files and keeps its own storage, to the real one.

import { button } from "./buttons.js";
import { showDialog } from "./dialogs.js";
import { html } from "./dom.js";
import { labelled } from "./fields.js";
import { tr } from "./words.js";

/** @param {string} address */
export function showWayOut(address) {
  const { protocol } = new URL(address);
  const rest = address.slice(protocol.length);
  // Neither works in every app, so the steps and the link are there too.
  const href = /Android/.test(navigator.userAgent)
    ? `intent:${rest}#Intent;scheme=${protocol.slice(0, -1)};end`
    : `x-safari-${address}`;
  const field = html("input", { readonly: true, dir: "ltr", value: address });
  const copy = button(tr("Copy"), () => {
    field.select();
    if (document.execCommand("copy")) copy.textContent = tr("Copied");
  });
  showDialog(
    tr("Open in your browser"),
    html(
      "p",
      {},
      tr(
        "This is the browser inside another app. It cannot save files or read aloud, and your own browser will not have the games that are played here.",
      ),
    ),
    html("a", { class: "button bright", href }, tr("Open in your browser")),
    html(
      "p",
      {},
      tr("If that does nothing, look in this app's menu, or copy this link into your browser."),
    ),
    html("div", { class: "row" }, labelled(tr("Link"), field), copy),
  );
}
