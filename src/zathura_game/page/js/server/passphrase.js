// Asking for a server's passphrase. The page keeps nothing: the server answers with a cookie.

import { askInDialog, closed } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { tr } from "../shared/words.js";

/**
 * @param {string} why
 * @param {(text: string) => Promise<unknown>} give fails if it is wrong
 * @returns {Promise<boolean>} false if the dialog was closed without it
 */
export async function askForPassphrase(why, give) {
  // In plain sight, so that a child can see a slip.
  const field = html("input", {
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    maxlength: 500,
    dir: "auto",
    required: true,
  });
  let given = false;
  const title = tr("Passphrase");
  const submit = () => give(field.value).then(() => (given = true));
  await closed(askInDialog(title, tr("OK"), [labelled(title, field)], submit, html("p", {}, why)));
  return given;
}
