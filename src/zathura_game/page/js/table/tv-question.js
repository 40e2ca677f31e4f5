// Asking whether a phone is in the room with the TV.

import { showDialog } from "../shared/dialogs.js";
import { art, button, html } from "../shared/dom.js";
import { settle } from "../shared/presses.js";
import { tr } from "../shared/words.js";

/** @returns {Promise<boolean>} */
export function askAboutTv() {
  let isBeside = false;
  /** @param {boolean} answer @param {string} picture @param {string} label */
  const choice = (answer, picture, label) => {
    const press = () => {
      isBeside = answer;
      dialog.close();
    };
    return settle(button([art(picture), label], press, { class: answer && "bright" }));
  };
  const yes = choice(true, "tv", tr("Yes, I can see it"));
  const no = choice(false, "earth", tr("No, I am far away"));
  const dialog = showDialog(tr("Can you see the TV?"), html("div", { class: "by-tv" }, yes, no));
  yes.focus();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(isBeside)));
}
