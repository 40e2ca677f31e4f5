// One press is one act.

/** @param {KeyboardEvent} event */
export function isPress(event) {
  return event.key === "Enter" || event.key === " ";
}

/** A held key would otherwise press each control as the focus reaches it. */
export function ignoreHeldKeys() {
  addEventListener(
    "keydown",
    (event) => {
      if (event.repeat && isPress(event)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
    },
    { capture: true },
  );
}
