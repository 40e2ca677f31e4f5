// Dialogs.

import { button, html, part } from "./dom.js";
import { attempting } from "./notice.js";
import { tr } from "./words.js";

/**
 * Show a modal dialog, which removes itself when it closes.
 * @param {string} title
 * @param {...(Node | string)} content
 */
export function showDialog(title, ...content) {
  const close = button(tr("Close"), () => dialog.close());
  const dialog = html(
    "dialog",
    { class: "paper", "aria-label": title },
    html("div", { class: "dialog-top" }, html("h2", {}, title), close),
    html(
      "div",
      { role: "alert" },
      html("p", { class: "problem line-trouble" }, part("line").textContent ?? ""),
      html("p", { class: "problem notice" }),
    ),
    html(
      "div",
      { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title },
      ...content,
    ),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    dispatchEvent(new Event("uncovered"));
  });
  document.body.append(dialog);
  dialog.showModal();
  dispatchEvent(new CustomEvent("covered", { detail: dialog }));
  return dialog;
}

/**
 * A dialog with a short form, which closes once `submit` has succeeded.
 * @param {string} title
 * @param {string} verb on its button
 * @param {HTMLElement[]} fields
 * @param {() => Promise<unknown>} submit
 */
export function askInDialog(title, verb, fields, submit) {
  const form = html("form", { class: "row" }, ...fields, html("button", { class: "bright" }, verb));
  const dialog = showDialog(title, form);
  onSubmit(form, () => submit().then(() => dialog.close()));
  form.querySelector("input")?.focus();
  return dialog;
}

/**
 * @param {HTMLElement} form
 * @param {() => unknown} task
 */
export function onSubmit(form, task) {
  const submit = attempting(async () => {
    try {
      await task();
    } catch (error) {
      // With only one field, that is what was refused.
      const [field, another] = form.querySelectorAll("input");
      if (!another) field?.focus();
      throw error;
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}
