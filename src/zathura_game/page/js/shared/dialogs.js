// Dialogs.

import { button } from "./buttons.js";
import { html, part } from "./dom.js";
import { attempting } from "./notice.js";
import { tr } from "./words.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * Show a modal dialog, which removes itself when it closes.
 * @param {string} title
 * @param {...Child} content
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

/** It aborts when the dialog closes. @param {HTMLDialogElement} dialog */
export function whileOpen(dialog) {
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  return open.signal;
}

/** @param {HTMLDialogElement} dialog */
export function closed(dialog) {
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

/**
 * A dialog of answers, which closes at a press of any.
 * @template T
 * @param {string} title
 * @param {string} why
 * @param {[value: T, label: Child | Child[], attributes?: Attributes][]} answers
 * @returns {Promise<T | undefined>} nothing, if it was closed without one
 */
export function askWhich(title, why, answers, layout = "row answers") {
  return new Promise((resolve) => {
    const answer = (/** @type {T | undefined} */ value) => {
      resolve(value);
      dialog.close();
    };
    const buttons = answers.map(([value, label, look]) => button(label, () => answer(value), look));
    const choice = html("div", { class: layout }, ...buttons);
    const dialog = showDialog(title, why && html("p", {}, why), choice);
    closed(dialog).then(() => resolve(undefined));
  });
}

/** The look of the answer that Enter gives. */
export const LIKELIEST = { class: "bright", autofocus: true };

/**
 * A dialog with a short form, which closes once `submit` has succeeded.
 * @param {string} title
 * @param {string} verb on its button
 * @param {HTMLElement[]} fields
 * @param {() => Promise<unknown>} submit
 * @param {Child} [intro]
 */
export function askInDialog(title, verb, fields, submit, intro) {
  const form = html("form", { class: "row" }, ...fields, html("button", { class: "bright" }, verb));
  const dialog = showDialog(title, intro, form);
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
