// The site's relays, and the time by their clocks. None is contacted without Use the internet.

import { SITE } from "../app/addresses.js";
import { isInternetOn, RELAYS } from "../app/internet.js";
import { Relay } from "./relay.js";

// Going from one screen to the next needs no new connections.
const LINGER_MS = 3000;
const CLOCK_CHECK_MS = 5000;
const CLOCK_TOLERANCE_MS = 10_000;

export const relays = RELAYS.map((url) => new Relay(url));

let users = 0;
let skewMs = 0;
let checkedAt = -CLOCK_CHECK_MS;

/** In ms. Relays refuse a post from a clock that is a minute out. */
export function now() {
  return Date.now() + skewMs;
}

/** The site's own host tells the time with every answer. */
async function checkClock() {
  if (performance.now() < checkedAt + CLOCK_CHECK_MS) return;
  checkedAt = performance.now();
  const answer = await fetch(SITE, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  const skew = Date.parse(answer?.headers.get("Date") ?? "") - Date.now();
  if (Math.abs(skew - skewMs) > CLOCK_TOLERANCE_MS) skewMs = skew;
}

function follow() {
  const isWanted = users > 0 && isInternetOn();
  for (const relay of relays) isWanted ? relay.open() : relay.close();
  if (isWanted) checkClock();
}

/** @param {AbortSignal} signal until which they are kept open */
export function useRelays(signal) {
  users += 1;
  follow();
  signal.addEventListener("abort", () => {
    users -= 1;
    setTimeout(() => users || follow(), LINGER_MS);
  });
}

for (const relay of relays) relay.addEventListener("clock", checkClock);
for (const news of ["internet", "online"]) addEventListener(news, follow);
document.addEventListener("visibilitychange", () => document.hidden || follow());
