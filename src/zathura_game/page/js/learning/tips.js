// The first time that a rule comes up, one sentence explains it.

/** @import { Stage } from "../game/stage.js" */
/** @import { Line } from "../protocol.js" */
import { art } from "../shared/dom.js";
import { changeSettings, settings } from "../shared/settings.js";
import { tr } from "../shared/words.js";
import { closeBubble, showBubble } from "./bubble.js";
import { TOPIC_PICTURES } from "./pictures.js";

const LINGER_MS = 12_000;
const GLANCE_MS = 3000;
let shownAt = -Infinity;

/**
 * @param {Line} line
 * @param {Stage} stage
 * @param {boolean} hurrying then a tip that has only just appeared stays, and this one is saved
 */
export function offerTip({ kind, tip }, { guide }, hurrying) {
  // Nobody dismisses a tip on a TV, where it would take the board's room for ever.
  if (kind === "turn_began" && performance.now() > shownAt + LINGER_MS) closeBubble();
  if (hurrying && performance.now() < shownAt + GLANCE_MS) return undefined;
  if (!tip || !settings.tips || settings.seenTips.includes(tip)) return undefined;
  changeSettings({ seenTips: [...settings.seenTips, tip] });
  shownAt = performance.now();
  const text = guide.topics[tip];
  const dismissed = showBubble(art(TOPIC_PICTURES[tip]), tr("Tip:"), text);
  return { text, dismissed };
}
