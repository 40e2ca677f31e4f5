// What this browser remembers between visits. Games are never kept here.

/** Where storage is forbidden or full, things are remembered until the page closes. */
const unstored = new Map();

/**
 * @param {string} key
 * @returns {any} undefined if there is nothing
 */
export function recall(key) {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(`zathura.${key}`) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`zathura.${key}`, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}
