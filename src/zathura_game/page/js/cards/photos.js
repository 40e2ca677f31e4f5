// A card's photo: a small JPEG that was drawn here, and so has nothing of the camera's in it.

import { html } from "../shared/dom.js";
import { bytesIn } from "../shared/files.js";
import { mediumOf } from "../shelf/media.js";

export const [WIDTH, HEIGHT] = [480, 360];
const JPEG = "/9j/";

/** By card. @type {Map<string, string>} */
const addresses = new Map();

/** Its size is known, but none of it has been decoded. @param {Blob} file @returns {Promise<HTMLImageElement | undefined>} */
export function imageIn(file) {
  const image = html("img", { src: URL.createObjectURL(file), alt: "" });
  return new Promise((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** @param {string} data */
function fileOf(data) {
  return new Blob([bytesIn(data)], { type: "image/jpeg" });
}

/** @param {string} data */
export async function isPhoto(data) {
  const image = data.startsWith(JPEG) && (await photoIn(data));
  return Boolean(image && image.naturalWidth <= WIDTH && image.naturalHeight <= HEIGHT);
}

/** One that is not kept here yet. @param {string} data */
export function photoIn(data) {
  return imageIn(fileOf(data));
}

/** If it has one on this device. @param {string} card */
export async function photoOf(card) {
  const photo = addresses.has(card) ? undefined : await mediumOf("photo", card).catch(() => {});
  if (photo) addresses.set(card, URL.createObjectURL(fileOf(photo.data)));
  const src = addresses.get(card);
  return src ? html("img", { src, alt: "" }) : undefined;
}
