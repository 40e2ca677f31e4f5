// Choosing a file, and saving one.

import { html } from "./dom.js";
import { attempt, notice } from "./notice.js";
import { loaded, Problem } from "./problem.js";
import { tr } from "./words.js";

const LONGEST_NAME = 50;
const KEPT_MS = 60_000;
// Android marks a web view, and on iOS most lack Safari's name. The rest name themselves.
const IN_ANOTHER_APP =
  /; wv\)|FBAN|FBAV|Instagram|\bLine\/|MicroMessenger|Snapchat|musical_ly|\(iP(?!.*Safari\/)/;
// A turn link leaves the address as it is opened, and it is what brings the game along.
const FIRST_ADDRESS = location.href;

export function isInAnotherApp() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return IN_ANOTHER_APP.test(navigator.userAgent) && !isInstalled;
}

export async function offerWayOut() {
  (await loaded(import("./way-out.js"))).showWayOut(FIRST_ADDRESS);
}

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

/**
 * @param {string} label
 * @param {(file: File) => Promise<unknown>} use
 * @param {string | false} accept iOS greys out every file of a kind that it does not know
 */
export function fileButton(label, use, accept = false) {
  const input = html("input", { type: "file", accept });
  onFile(input, use);
  return html("label", { class: "button file" }, label, input);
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

/** A gift's file has its link at the start of a line. @param {Blob} file */
export async function isGift(file) {
  return /^\S*#gift=/m.test(await textOf(file.slice(0, 4000)));
}

/** Before a host is given it, since a gift or a backup may hold photos and voices. @param {Blob} file @param {number} megabytes */
export async function checkForHost(file, megabytes) {
  if (await isGift(file))
    throw new Problem(tr("That is a gift. Use Open a gift, under Grown-ups."));
  checkSize(file, megabytes);
  if (/"kind":\s*"(zathura-backup|photo|voice)"/.test(await textOf(file))) {
    throw new Problem(tr("That is a backup. Use Backup, under Grown-ups."));
  }
}

/** An editor on Windows may have saved it again. @param {Blob} file */
export async function textOf(file) {
  const bytes = new Uint8Array(await bytesOf(file));
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
}

/** @param {Blob} file */
export function bytesOf(file) {
  return file.arrayBuffer().catch(() => {
    throw new Problem(tr("That file cannot be read. Choose it again."));
  });
}

/** @param {string} title */
export function fileNameOf(title) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["edition"];
  return [...words.join("-")].slice(0, LONGEST_NAME).join("");
}

/** @param {Blob} file @param {string} name @returns whether it is likely to have been saved */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  if (isInAnotherApp()) attempt(offerWayOut);
  return !isInAnotherApp();
}

/** @param {string} data in base 64 */
export function bytesIn(data) {
  return Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
}
