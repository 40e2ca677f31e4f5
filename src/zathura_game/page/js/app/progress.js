// Saying how far Python has got.

import { button } from "../shared/buttons.js";
import { html } from "../shared/dom.js";
import { tr } from "../shared/words.js";
import { python, whyNotReady } from "../transports/worker.js";
import { offline } from "./offline.js";

function sentence() {
  if (python.state === "ready") {
    return offline.isKept ? tr("Ready to play, even with no network.") : tr("Ready to play.");
  }
  if (python.state !== "loading") return whyNotReady();
  return python.percent < 100 ? tr("Loading the game…") : tr("Starting the game…");
}

/** @param {AbortSignal} signal */
export function progressLine(signal) {
  const words = html("span");
  const bar = html("progress", { max: 100, "aria-label": tr("Loading the game…") });
  const retry = button(tr("Try again"), () => void python.start());
  const line = html("p", { class: "app-progress" }, words, bar, retry);
  const update = () => {
    line.classList.toggle("app-unready", python.state !== "ready");
    if (words.textContent !== sentence()) words.textContent = sentence();
    bar.hidden = python.state !== "loading";
    retry.hidden = python.state !== "failed";
    // How long Python takes to start cannot be known, and a bar with no value says so.
    if (python.percent < 100) bar.value = python.percent;
    else bar.removeAttribute("value");
  };
  python.addEventListener("change", update, { signal });
  offline.addEventListener("change", update, { signal });
  update();
  return line;
}
