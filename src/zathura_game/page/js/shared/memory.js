// What belongs to this device or this tab alone, and is no loss if it is cleared. The rest is on the shelf.

const PREFIX = "zathura.";

/** Where storage is forbidden or full, things are remembered until the page closes. */
const unstored = new Map();

/**
 * @param {string} key
 * @returns {any} undefined if there is nothing
 */
export function recall(key) {
  try {
    const text = sessionStorage.getItem(PREFIX + key) ?? localStorage.getItem(PREFIX + key);
    return unstored.get(key) ?? JSON.parse(text ?? "");
  } catch {
    return unstored.get(key);
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {"localStorage" | "sessionStorage"} where the second is this tab's own
 */
export function remember(key, value, where = "localStorage") {
  try {
    window[where].setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

/** A list, whatever is stored. @param {string} key @param {(entry: any) => unknown} isSound @returns {any[]} */
export function recallList(key, isSound) {
  const list = recall(key);
  return Array.isArray(list) ? list.filter(isSound) : [];
}

/** Those of this device. */
export function rememberedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {string} key one of `rememberedKeys` */
export function forget(key) {
  localStorage.removeItem(PREFIX + key);
}
