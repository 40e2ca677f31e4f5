// The bubble that holds a tip or an explanation. It has a place of its own, and covers nothing.

import { button } from "../shared/buttons.js";
import { html, part } from "../shared/dom.js";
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
 * @returns {Promise<void>} resolves when it closes
 */
export function showBubble(picture, title, text) {
  closeBubble();
  const words = html("p", { tabindex: 0 }, html("b", {}, title), " ", text);
  part("bubble").append(picture, words, button(tr("OK"), closeBubble, { class: "bright" }));
  return new Promise((resolve) => (onClose = resolve));
}
