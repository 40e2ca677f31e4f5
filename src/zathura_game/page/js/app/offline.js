// Working with no network, and taking an update. service-worker.js is the other end.

import { notice } from "../shared/notice.js";
import { tr } from "../shared/words.js";
import { SITE } from "./addresses.js";

/** It fires `change` when any of these does. */
export const offline = Object.assign(new EventTarget(), {
  isKept: false,
  /** @type {ServiceWorker | null} */
  update: null,
});

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @param {Partial<typeof offline>} news */
function tell(news) {
  Object.assign(offline, news).dispatchEvent(new Event("change"));
}

/** @param {Promise<void>} started on a first visit, what the game needs is downloaded first */
export async function keepForOffline(started) {
  try {
    const workers = navigator.serviceWorker;
    if (!workers.controller) await started;
    workers.onmessage = ({ data }) => {
      if (data !== "other tabs") tell({ isKept: data.isKept === true });
      else notice(tr("Zathura is open in another tab or window. Close that first, then update."));
    };
    registration = workers.controller
      ? await workers.ready
      : await workers.register(new URL("service-worker.js", SITE));
    watch(registration);
    await workers.ready;
    checkOffline();
    addEventListener("online", checkOffline);
    document.addEventListener("visibilitychange", () => document.hidden || checkOffline());
    await learnTheWayIn();
  } catch (error) {
    // Without HTTPS, or in some private windows, the game still plays while it is online.
    console.warn(error);
  }
}

/** The start page does not say that it is ready until every file has been seen again. */
export function checkOffline() {
  if (!document.body.matches(".start")) return;
  tell({ isKept: false });
  registration?.active?.postMessage("check");
}

/**
 * No service worker may answer for the address without its last slash. A host redirects that for
 * good, and a browser that has once seen the redirect follows it with no network.
 */
async function learnTheWayIn() {
  if (SITE.pathname !== "/") await fetch(SITE.href.slice(0, -1)).catch(() => {});
}

/** @param {ServiceWorkerRegistration} found */
function watch(found) {
  const look = () => {
    found.installing?.addEventListener("statechange", look);
    tell({ update: found.active && found.waiting });
  };
  found.addEventListener("updatefound", look);
  look();
}

/** An installed app can stay open for weeks. */
export function lookForUpdate() {
  registration?.update().catch(() => {});
}

export function takeUpdate() {
  const { update } = offline;
  if (!update) return;
  update.onstatechange = () => update.state === "activated" && location.reload();
  update.postMessage({ takeOver: true });
}
