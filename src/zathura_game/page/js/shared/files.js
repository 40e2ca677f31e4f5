// Choosing a file.

import { attempt } from "./notice.js";

export const MAX_RECORD_MEGABYTES = 5;
export const MAX_EDITION_MEGABYTES = 1;

/**
 * @param {HTMLInputElement} input
 * @param {number} megabytes
 * @param {(file: File) => Promise<unknown>} use
 */
export function onFile(input, megabytes, use) {
  input.addEventListener("change", (event) => {
    event.stopPropagation();
    const [file] = input.files ?? [];
    input.value = ""; // so that the same file can be chosen again, once it is mended
    if (!file) return;
    attempt(async () => {
      if (file.size > megabytes * 2 ** 20) {
        throw new Error(
          `That file is over the limit of ${megabytes} MB. Check that it is the right file.`,
        );
      }
      await use(file);
    });
  });
}
