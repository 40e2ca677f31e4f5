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

/** For the layout. With `:has` on the body in their place, each new drawing would restyle it. */
function noteWhatIsOut() {
  const answers = part("tray").querySelectorAll(".choice").length;
  const facts = {
    choosing: answers > 0,
    "three-answers": answers > 2,
    tipping: part("bubble").childElementCount > 0,
    calling: !part("call").hidden,
    "stood-in": !part("standing-in").hidden,
  };
  for (const [name, isSo] of Object.entries(facts)) document.body.classList.toggle(name, isSo);
}

/** @param {AbortSignal} signal */
export function keepWordsOnScreen(signal) {
  let [frame, mayLoosen] = [0, false];
  const fit = () => {
    const { classList } = document.body;
    if (signal.aborted || part("game").hidden) return;
    if (mayLoosen && classList.contains(STEPS[0])) classList.remove(...STEPS);
    mayLoosen = false;
    for (const step of STEPS) if (!classList.contains(step) && overflows()) classList.add(step);
  };
  // With the next frame, which must lay the page out anyway. In mid-move, it only ever tightens.
  const fitSoon = (loosely = true) => {
    mayLoosen ||= loosely;
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  };
  for (const id of ["tray", "question", "bubble", "card", "caption"]) {
    const isStory = id === "card" || id === "caption";
    new MutationObserver(() => fitSoon(!isStory)).observe(part(id), { childList: true });
  }
  const noting = new MutationObserver(() => signal.aborted || noteWhatIsOut());
  for (const id of ["tray", "bubble", "call", "standing-in"]) {
    noting.observe(part(id), { childList: true, attributeFilter: ["hidden"] });
  }
  // The board shows this after a resize, and it takes some of the caption's room.
  new MutationObserver(() => fitSoon(false)).observe(part("whole-board"), { attributes: true });
  addEventListener("resize", () => fitSoon(), { signal });
  document.fonts.ready.then(() => fitSoon());
}
