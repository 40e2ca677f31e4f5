// Working with no network, and taking an update. service-worker.js is the other end.

import { notice } from "../shared/notice.js";
import { language, tr } from "../shared/words.js";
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
      if (data === "kept") tell({ isKept: true });
      else notice(tr("Zathura is open in another tab or window. Close that first, then update."));
    };
    registration = workers.controller
      ? await workers.ready
      : await workers.register(new URL("service-worker.js", SITE));
    watch(registration);
    const { active } = await workers.ready;
    active?.postMessage({ language });
    addEventListener("language", () => active?.postMessage({ language }));
  } catch (error) {
    // Without HTTPS, or in some private windows, the game still plays while it is online.
    console.warn(error);
  }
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
