// The bubble over the board that holds a tip or an explanation.

import { button, html, part } from "../shared/dom.js";
import { tr } from "../shared/words.js";

let onClose = () => {};

export function closeBubble() {
  const bubble = part("bubble");
  const hadFocus = bubble.contains(document.activeElement);
  bubble.replaceChildren();
  onClose();
  if (hadFocus) dispatchEvent(new Event("uncovered"));
}

/**
 * @param {Element} picture
 * @param {string} title
 * @param {string} text
 * @param {number} y how far down the screen the thing is that it is about, and must not cover
 * @returns {Promise<void>} resolves when it closes
 */
export function showBubble(picture, title, text, y) {
  closeBubble();
  const words = html("p", { tabindex: 0 }, html("b", {}, title), " ", text);
  const { top, height } = part("board").getBoundingClientRect();
  part("bubble").classList.toggle("low", y < top + 0.4 * height);
  part("bubble").append(picture, words, button(tr("OK"), closeBubble, { class: "bright" }));
  return new Promise((resolve) => (onClose = resolve));
}
