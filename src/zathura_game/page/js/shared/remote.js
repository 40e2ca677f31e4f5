// A TV's remote control or a game pad: the arrows move among the controls, and OK presses one.

const CONTROLS = "a[href], button:enabled, input:enabled, select:enabled, summary, textarea";
const FIELDS = "input, select, textarea, [tabindex='0']";
/** @type {Record<string, [x: number, y: number]>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// By the number of a standard pad's button.
const PAD = new Map(
  Object.entries({
    0: "Enter",
    1: "Escape",
    12: "ArrowUp",
    13: "ArrowDown",
    14: "ArrowLeft",
    15: "ArrowRight",
  }),
);
const STICK = 0.6;
const REPEAT_MS = 350;

/** The control that the arrows last led to. Elsewhere a field keeps its own use for them. @type {Element | undefined} */
let reached;

/** @param {DOMRect} from @param {DOMRect} to @param {[number, number]} way */
function distance(from, to, [x, y]) {
  const gap = (/** @type {"left" | "top"} */ low, /** @type {"right" | "bottom"} */ high) =>
    Math.max(0, to[low] - from[high], from[low] - to[high]);
  const [dx, dy] = [
    to.left + to.right - from.left - from.right,
    to.top + to.bottom - from.top - from.bottom,
  ];
  const [ahead, aside] = x
    ? [gap("left", "right"), gap("top", "bottom")]
    : [gap("top", "bottom"), gap("left", "right")];
  const isAhead =
    x * dx + y * dy > (x ? Math.min(from.width, to.width) : Math.min(from.height, to.height));
  return isAhead ? ahead + 3 * aside + Math.abs(x ? dy : dx) / 100 : Number.POSITIVE_INFINITY;
}

/** @param {Element} control */
function boxOf(control) {
  return (control.closest("label") ?? control).getBoundingClientRect();
}

/** @param {Element} control */
function isOnShow(control) {
  const isFolded =
    control.parentElement?.closest("details:not([open])") && !control.matches("summary");
  return (
    control.getClientRects().length &&
    !isFolded &&
    getComputedStyle(control).visibility === "visible"
  );
}

/** @param {string} key @returns whether the focus has moved. If not, the page scrolls as usual. */
function move(key) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const focused = document.activeElement?.matches(CONTROLS) ? document.activeElement : undefined;
  const from = boxOf(focused ?? document.activeElement ?? top);
  const ranked = [...top.querySelectorAll(CONTROLS)]
    .filter((control) => control !== focused && isOnShow(control))
    .map((control) => {
      const to = boxOf(control);
      const nearness = Math.abs(to.top - from.bottom) + Math.abs(to.left - from.left) / 10;
      return { control, far: focused ? distance(from, to, WAYS[key]) : nearness };
    })
    .filter(({ far }) => Number.isFinite(far));
  const [nearest] = ranked.sort((one, other) => one.far - other.far);
  if (!(nearest?.control instanceof HTMLElement)) return false;
  reached = nearest.control;
  document.documentElement.classList.add("remote");
  nearest.control.focus();
  return true;
}

/** @param {KeyboardEvent} event */
export function steer(event) {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (event.defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return;
  const field = target instanceof Element && target.matches(FIELDS) && target;
  if (key === "Enter" && field === reached && field instanceof HTMLInputElement) {
    if (!field.matches("[type=checkbox], [type=radio]")) return;
    event.preventDefault();
    field.click();
  } else if (key in WAYS) {
    const isTyping =
      field && !WAYS[key][1] && field.matches("input:not([type]), [type=range], select");
    if (field && (field !== reached || isTyping)) return;
    if (move(key)) event.preventDefault();
  }
}

/** A browser does nothing for a key that a script makes up, so this does what it would. @param {string} key */
function press(key) {
  const focused = document.activeElement ?? document.body;
  if (key in WAYS) reached = focused;
  const made = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
  if (!focused.dispatchEvent(made)) return;
  if (key === "Escape") [...document.querySelectorAll("dialog")].at(-1)?.close();
  else if (key === "Enter" && focused instanceof HTMLElement && focused.matches(CONTROLS))
    focused.click();
  else if (focused instanceof HTMLSelectElement && key in WAYS) {
    const { length, selectedIndex } = focused;
    focused.selectedIndex = (selectedIndex + WAYS[key][0] + length) % length;
    focused.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (key in WAYS) {
    (focused.closest("dialog")?.querySelector(".dialog-body") ?? window).scrollBy(
      0,
      120 * WAYS[key][1],
    );
  }
}

let isPolling = false;

/** A pad tells of nothing, so it is looked at in every frame while there is one. */
export function followPads() {
  if (isPolling) return;
  isPolling = true;
  /** @type {Map<string, number>} */
  let held = new Map();
  const look = (/** @type {number} */ now) => {
    const pads = navigator.getGamepads().flatMap((pad) => pad ?? []);
    const keys = pads.flatMap(({ buttons, axes: [x = 0, y = 0] }) => [
      ...buttons.flatMap(({ pressed }, number) => (pressed && PAD.get(`${number}`)) || []),
      ...Object.keys(WAYS).filter((key) => WAYS[key][0] * x + WAYS[key][1] * y > STICK),
    ]);
    // One press is one act, so only an arrow repeats.
    const isDue = (/** @type {string} */ key) =>
      !held.has(key) || (key in WAYS && now > Number(held.get(key)) + REPEAT_MS);
    const due = [...new Set(keys)].filter(isDue);
    held = new Map(keys.map((key) => [key, due.includes(key) ? now : Number(held.get(key))]));
    if (due.length) document.documentElement.classList.add("remote");
    due.forEach(press);
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
}
