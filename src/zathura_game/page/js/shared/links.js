// Sending a link, and pasting one in.

import { onSubmit } from "./dialogs.js";
import { html } from "./dom.js";
import { labelled } from "./fields.js";
import { tr } from "./words.js";

// Some chats cut a message that is longer.
export const LONG_LINK = 2000;

export class LinkBox {
  field = html("input", { readonly: true, dir: "ltr" });
  element = labelled(tr("The link to send"), this.field);
  status = html("p", { role: "status" });

  constructor() {
    this.field.addEventListener("focus", () => this.field.select());
  }

  /** @returns whether it was copied, which `status` then says */
  async copy(status = this.status) {
    this.field.select();
    // The old way needs the field on show. Plain HTTP and the browsers in chat apps have no other.
    const isCopied =
      (this.field.isConnected && document.execCommand("copy")) ||
      (await navigator.clipboard?.writeText(this.field.value).then(() => true, console.warn));
    if (isCopied) status.textContent = tr("Copied. Now paste it into your chat.");
    else {
      this.field.focus();
      this.status.textContent = tr("Copy the link from the box, and paste it into your chat.");
    }
    return isCopied;
  }
}

/**
 * A browser shares only straight after a press, so what is sent must be ready before it.
 * @param {ShareData} data
 * @param {() => unknown} otherwise for a browser that cannot
 */
export async function share(data, otherwise) {
  try {
    await navigator.share(data);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await otherwise();
  }
}

/** @param {string} label @param {(text: string) => unknown} open */
export function pasteForm(label, open) {
  const field = html("input", { autocomplete: "off", required: true, autofocus: true, dir: "ltr" });
  const submit = html("button", { class: "bright" }, tr("Open"));
  const form = html("form", { class: "row" }, labelled(label, field), submit);
  onSubmit(form, () => open(field.value));
  return form;
}
