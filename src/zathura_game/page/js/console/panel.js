// The console's tin. Its parts have the ids of a game's, and so their look.

import { art, html } from "../shared/dom.js";
import { tr } from "../shared/words.js";

/** @param {string} id @param {string} name @param {Element} piece */
function control(id, name, piece) {
  piece.setAttribute("aria-hidden", "true");
  return html("button", { id, type: "button" }, piece, html("span", { class: "label" }, name));
}

export function drawPanel() {
  const planet = html("span", { id: "planet" }, art("orb"), art("orb-mark"));
  return html(
    "section",
    { id: "console", class: "tin", "aria-label": tr("The console") },
    html("div", { id: "prompt" }, html("p", { id: "result", "aria-hidden": "true" })),
    html(
      "div",
      { id: "dials" },
      control("spin", tr("Spin"), html("span", { id: "dial" })),
      control("key", tr("Turn the key"), art("key")),
      html("button", { id: "go", type: "button", disabled: true }, html("span", {}, tr("GO"))),
      control("roll", tr("Roll the die"), html("span", { id: "die" })),
      control("orb", tr("Spin the planet"), planet),
    ),
    html(
      "div",
      { id: "slot" },
      html("span", { id: "cards-left", class: "counter" }),
      html("div", { id: "chute" }, html("div", { id: "card", class: "card empty" })),
    ),
    html("div", { id: "announced", class: "unseen", role: "status" }),
  );
}
