// Choosing a file, and saving one.

import { html } from "./dom.js";
import { attempt, notice } from "./notice.js";
import { Problem } from "./problem.js";
import { tr } from "./words.js";

const KEPT_MS = 60_000;

/**
 * @param {HTMLInputElement} input
 * @param {(file: File) => Promise<unknown>} use
 */
export function onFile(input, use) {
  input.addEventListener("change", (event) => {
    event.stopPropagation();
    const [file] = input.files ?? [];
    input.value = ""; // so that the same file can be chosen again, once it is mended
    notice("");
    if (file) attempt(() => use(file));
  });
}

/** Before any time is spent on sending it. @param {Blob} file @param {number} megabytes */
export function checkSize(file, megabytes) {
  if (file.size <= megabytes * 2 ** 20) return;
  throw new Problem(
    tr("That file is over the limit of {megabytes} MB. Check that it is the right file.", {
      megabytes,
    }),
  );
}

/** @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
