// Whatever a press sets going is run once at a time, and is shown if it fails.

import { html, part } from "./dom.js";
import { attempting } from "./notice.js";

/** @import { Attributes, Child } from "./dom.js" */

/** @param {Child | Child[]} label @param {() => unknown} job @param {Attributes} attributes */
export function button(label, job, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, ...[label].flat());
  element.addEventListener("click", attempting(job));
  return element;
}

/** For the buttons that are in the page already. @param {Record<string, () => unknown>} jobs by id */
export function onPress(jobs) {
  for (const [id, job] of Object.entries(jobs)) part(id).addEventListener("click", attempting(job));
}

/** Not `disabled`, which would drop the focus. @param {Element} control @param {boolean} allowed */
export function allow(control, allowed) {
  if (allowed) control.removeAttribute("aria-disabled");
  else control.setAttribute("aria-disabled", "true");
}
