// One press is one act.

const SETTLING_MS = 1000;
const IN_AN_INPUT_METHOD = 229;
const CONTROLS = "a, button, label";

/** @type {WeakMap<Element, number>} */
const settling = new WeakMap();

/** @param {KeyboardEvent} event */
export function isPress(event) {
  return event.key === "Enter" || event.key === " ";
}

/** With Ctrl or Command. On a keyboard of another script, it is known by its place. @param {KeyboardEvent} event */
export function shortcutOf({ ctrlKey, metaKey, altKey, key, code }) {
  if (!(ctrlKey || metaKey) || altKey) return "";
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/**
 * For its first second on screen, a control takes no press that was meant for what came before.
 * It is not `disabled`, so that it can hold the focus meanwhile.
 * @template {Element} T
 * @param {T} control
 */
export function settle(control) {
  control.setAttribute("aria-disabled", "true");
  clearTimeout(settling.get(control));
  settling.set(
    control,
    setTimeout(() => control.removeAttribute("aria-disabled"), SETTLING_MS),
  );
  return control;
}

/** @param {Event} event @param {string} selector */
function pressed({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardPresses() {
  const first = { capture: true };
  /** @type {Element | null} */
  let tooEarly = null;
  /** @type {Element | null} */
  let lastClicked = null;
  const begin = (/** @type {Event} */ event) => (tooEarly = pressed(event, "[aria-disabled]"));

  addEventListener("pointerdown", begin, first);
  addEventListener(
    "keydown",
    (event) => {
      // An input method's keys are its own. Safari ends the composition before its last Enter.
      if (event.isComposing || event.keyCode === IN_AN_INPUT_METHOD) {
        return event.key === "Enter" && !event.isComposing
          ? swallow(event)
          : event.stopImmediatePropagation();
      }
      if (!isPress(event)) return;
      // A held key would otherwise press each control as the focus reaches it.
      if (event.repeat && !pressed(event, "input, textarea")) swallow(event);
      else begin(event);
    },
    first,
  );
  addEventListener(
    "click",
    (event) => {
      const control = pressed(event, CONTROLS);
      // The second half of a double click, on a control that has just come under the pointer.
      const strayed = event.detail > 1 && control !== lastClicked;
      const early = control === tooEarly || pressed(event, "[aria-disabled]");
      if (control && (strayed || early)) swallow(event);
      lastClicked = control;
      tooEarly = null;
    },
    first,
  );
}
