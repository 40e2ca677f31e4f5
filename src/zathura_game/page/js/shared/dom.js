// Making and finding elements. Strings only ever become text, never markup.

/** @typedef {Record<string, string | number | boolean>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child left out, unless it is a node or words */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/** In place of all that it holds. @template {Element} T @param {T} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fill an element again only if what it shows has changed, since new drawings cost frames.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child[]} draw
 */
export function redraw(element, facts, draw) {
  const now = JSON.stringify([facts]);
  if (now !== drawnFrom.get(element)) fill(element, ...draw());
  drawnFrom.set(element, now);
}

/**
 * A piece from art.svg, for use inside a drawing.
 * @param {string} name
 * @param {Attributes} attributes
 */
export function stamp(name, attributes = {}) {
  return svg("use", { href: `#art-${name}`, ...attributes });
}

/**
 * A piece from art.svg, as a picture of its own.
 * @param {string} name
 * @param {string} classes
 */
export function art(name, classes = "") {
  const attributes = { viewBox: "-52 -52 104 104", class: `art ${classes}`, "aria-hidden": "true" };
  return svg("svg", attributes, stamp(name));
}

/** That of their color, unless they have won another. @param {{color: string, face?: string}} player */
export function shipOf({ color, face }) {
  return `ship-${/\.\w{6}([1-3])/.exec(face ?? "")?.[1] ?? color}`;
}

/** @param {{color: string, face?: string}} player */
export function shipArt(player) {
  return art(shipOf(player), `paint-${player.color}`);
}

/** Text that someone typed, which may run the other way. @param {string} text */
export function named(text) {
  return html("bdi", { translate: "no" }, text);
}

/** @param {string} words */
export function smallPrint(words) {
  return html("p", {}, html("small", {}, words));
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** Fetch a stylesheet that only a part of the page needs. It resolves even if that fails. @param {string} name */
export function styled(name) {
  const loading =
    stylesheets.get(name) ??
    new Promise((resolve) => {
      const href = new URL(`../${name}.css`, import.meta.url).href;
      const link = html("link", { rel: "stylesheet", href });
      link.onload = link.onerror = resolve;
      document.head.append(link);
    });
  stylesheets.set(name, loading);
  return loading;
}

/** @param {string} id */
export function part(id) {
  return partOf(HTMLElement, id);
}

/**
 * @template {Element} T
 * @param {new () => T} type
 * @param {string} id
 */
export function partOf(type, id) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${type.name} #${id}`);
}
