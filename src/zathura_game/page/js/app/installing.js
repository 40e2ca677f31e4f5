// Offering to put the app on the home screen.

import { button } from "../shared/buttons.js";
import { showDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { backUpButton } from "../shelf/backups.js";

/** The browser's own offer, if it has made one. @type {any} */
let offer;
addEventListener("beforeinstallprompt", (event) => (offer = event));

export function installButton() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return button(tr("Install"), install, { hidden: isInstalled });
}

function install() {
  if (offer) {
    offer.prompt();
    offer = undefined; // it can be used only once
    return;
  }
  const isApple = "standalone" in navigator || /iPhone|iPad/.test(navigator.userAgent);
  const steps = isApple
    ? [
        tr("Press Share, then Add to Home Screen. On a Mac, it is Add to Dock."),
        tr(
          "The installed app shares no games with Safari. To take yours along, back them up now, and restore them in the app.",
        ),
        tr("Links never open in the installed app. Copy a turn link, and paste it there."),
      ]
    : [tr("Open your browser's menu, and choose Install or Add to Home Screen.")];
  const paragraphs = steps.map((step) => html("p", {}, step));
  showDialog(tr("Install"), ...paragraphs, isApple && backUpButton());
}
