// What this browser remembers between visits. Games are never kept here.

/**
 * @param {string} key
 * @returns {any} undefined if there is nothing, or if the browser forbids storage
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`zathura.${key}`) ?? "");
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
  } catch {
    // The game works all the same without a memory.
  }
}
