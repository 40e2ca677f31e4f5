// Words come first. Where they would not all be on the screen, the pictures give way, a step at a time.

import { part } from "../shared/dom.js";

/** game/fitting.css says what each step does. */
const STEPS = ["snug", "tight", "tighter", "tightest"];

function overflows() {
  const console = part("console");
  const bottom = Math.max(
    part("table").offsetHeight,
    console.getBoundingClientRect().bottom + scrollY,
  );
  return (
    bottom > innerHeight + 1 ||
    part("slot").offsetTop + part("slot").offsetHeight > console.clientHeight
  );
}

function fit() {
  const { classList } = document.body;
  if (classList.contains(STEPS[0])) classList.remove(...STEPS);
  if (part("game").hidden) return;
  for (const step of STEPS) if (overflows()) classList.add(step);
}

/** @param {AbortSignal} signal */
export function keepWordsOnScreen(signal) {
  let frame = 0;
  // With the next frame, which must lay the page out anyway.
  const fitSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => signal.aborted || fit());
  };
  const changes = new MutationObserver(fitSoon);
  for (const id of ["tray", "question", "card", "bubble", "caption"]) {
    changes.observe(part(id), { childList: true });
  }
  addEventListener("resize", fitSoon, { signal });
  document.fonts.ready.then(fitSoon);
}
