// Asking before a relay is contacted, switching that off again, and seeing which relays answer.

import { isInternetOn, switchInternet } from "../app/internet.js";
import { button } from "../shared/buttons.js";
import { askWhich, showDialog } from "../shared/dialogs.js";
import { html, styled } from "../shared/dom.js";
import { Problem } from "../shared/problem.js";
import { tr } from "../shared/words.js";
import { Mailbox } from "./mailbox.js";
import { relays } from "./relays.js";
import { randomName } from "./sealing.js";

const CHECK_MS = 9000;

function explanation() {
  const relay = tr(
    "Your moves will travel through relays: public computers on the internet that pass sealed messages on.",
  );
  const sees = tr(
    "A relay can see this device's address and when you play, but never a name or a move.",
  );
  return `${relay} ${sees}`;
}

/** @returns {Promise<boolean>} whether this device may use the relays */
export async function askForInternet() {
  if (!relays.length) throw new Problem(tr("This site has no live play. You can play by message."));
  if (!isSecureContext) throw new Problem(tr("Live play needs an address that begins with https."));
  if (isInternetOn()) return true;
  const yes = tr("Use the internet");
  if (await askWhich(tr("Play with friends"), explanation(), [[true, yes, { class: "go big" }]]))
    switchInternet(true);
  return isInternetOn();
}

export async function showInternet() {
  await styled("live/live");
  const place = html("div", { class: "live-internet" });
  const dialog = showDialog(tr("Internet"), html("p", {}, explanation()), place);
  let checking = new AbortController();
  const draw = () => {
    checking.abort();
    checking = new AbortController();
    const isOn = isInternetOn();
    const flip = () => {
      switchInternet(!isOn);
      draw();
      place.querySelector("button")?.focus();
    };
    const label = isOn ? tr("Stop using the internet") : tr("Use the internet");
    const list = html("ul", { role: "status" });
    const check = button(tr("Check the relays"), () => checkRelays(list, checking.signal));
    const flipper = button(label, flip, { class: !isOn && "bright" });
    place.replaceChildren(html("div", { class: "row" }, flipper, isOn && check), list);
  };
  dialog.addEventListener("close", () => checking.abort());
  draw();
}

/** A relay works only if it takes a post and passes it on. @param {HTMLElement} list @param {AbortSignal} signal */
function checkRelays(list, signal) {
  const [working, until] = [new Set(), performance.now() + CHECK_MS];
  const verdict = (/** @type {(typeof relays)[number]} */ relay) => {
    if (working.has(relay)) return tr("It works.");
    if (performance.now() < until) return tr("Checking…");
    return relay.answers ? tr("It answers, but passes nothing on.") : tr("It does not answer.");
  };
  const draw = () => {
    const rows = relays.map((relay) => {
      const name = html("b", { dir: "ltr", translate: "no" }, new URL(relay.url).host);
      return html("li", { class: working.has(relay) && "works" }, name, " ", verdict(relay));
    });
    list.replaceChildren(...rows);
  };
  const onPost = (/** @type {string} */ _, /** @type {object} */ relay) =>
    working.add(relay) && draw();
  new Mailbox(randomName(16), "check", { most: 1, onPost }, signal).post("?", relays.length);
  setTimeout(draw, CHECK_MS + 10);
  draw();
}
