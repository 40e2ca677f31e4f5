// The big things to tap on the start page.

import { button } from "../shared/buttons.js";
import { art, html } from "../shared/dom.js";

/** @param {string} picture @param {string} label @param {string} about @param {() => unknown} job */
export function tile(picture, label, about, job) {
  const note = html("small", { id: `about-${picture}`, "aria-hidden": "true" }, about);
  const content = [art(picture), html("span", {}, html("b", {}, label), note)];
  return button(content, job, {
    class: `way way-${picture}`,
    "aria-describedby": note.id,
  });
}
