// Dialogs, and the one that explains how to play.

import { address } from "./api.js";
import { button, html, part } from "./dom.js";
import { attempt } from "./notice.js";

/**
 * Show a modal dialog, which removes itself when it closes.
 * @param {string} title
 * @param {...(Node | string)} content
 */
export function showDialog(title, ...content) {
  const close = button("Close", () => dialog.close());
  const dialog = html(
    "dialog",
    { class: "paper", "aria-label": title },
    html("div", { class: "dialog-top" }, html("h2", {}, title), close),
    html("p", { class: "problem", role: "alert" }),
    html(
      "div",
      { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title },
      ...content,
    ),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    dispatchEvent(new Event("focuslost"));
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

/** @returns {Promise<void>} */
export function dialogsClosed() {
  return new Promise((resolve) => {
    const check = () => {
      if (isDialogOpen()) addEventListener("focuslost", check, { once: true });
      else resolve();
    };
    check();
  });
}

/** @param {() => Promise<Node[]>} preface what is special about the game at hand */
export function offerHowToPlay(preface = async () => []) {
  part("how-to-play").addEventListener("click", () =>
    attempt(async () => {
      const response = await fetch(address("static/how-to-play.html"));
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      showDialog("How to play", ...(await preface()), ...page.body.children);
    }),
  );
}
