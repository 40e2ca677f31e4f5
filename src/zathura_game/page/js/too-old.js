// Not a module, and in the oldest syntax, so that any browser can say that it is too old.
// These came with Safari 15.4, Chrome 105 and Firefox 121.

if (
  !window.HTMLDialogElement ||
  !window.structuredClone ||
  !Array.prototype.findLast ||
  !CSS.supports("selector(:has(a))")
) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).removeAttribute("hidden");
}
