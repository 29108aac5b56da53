/** Small copies of the puzzles' pictures, so that forty photos do not slow the page down. */

import { h, Part } from "../common/dom.js";
import { link } from "./link.js";

const LONGEST_SIDE = 360;

/** @type {Map<string, Promise<ImageBitmap | null>>} By the picture's path. */
const thumbnails = new Map();
/** @type {Promise<unknown>} They are fetched one at a time, so that keys get through between. */
let lastFetch = Promise.resolve();
/** @type {((data: Uint8Array | null) => void) | undefined} */
let deliver;

link.on("message", (message) => message.kind === "thumbnail" && deliver?.(message.data));
link.on("status", (status) => status !== "open" && deliver?.(null));

/** Drops every thumbnail, since the pictures may have changed or have been hidden. */
export function forgetThumbnails() {
  thumbnails.clear();
}

/**
 * Makes the element for a puzzle's picture. It is a decoration: the puzzle says what it shows.
 * @param {string} path
 */
export function thumbnail(path) {
  return h("puzzle-picture", { key: path, shows: path });
}

/**
 * Shows a picture once it has been fetched.
 * @extends {Part<string>}
 */
class PuzzlePicture extends Part {
  /** @param {string} path */
  async update(path) {
    if (this.firstChild) return;
    const bitmap = await thumbnailOf(path);
    if (!bitmap) return;
    const canvas = h("canvas", { width: bitmap.width, height: bitmap.height });
    canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
    this.replaceChildren(canvas);
  }
}

/** @param {string} path */
function thumbnailOf(path) {
  const known = thumbnails.get(path);
  if (known) return known;
  const fetched = lastFetch.then(() => fetchThumbnail(path)).catch(() => null);
  lastFetch = fetched;
  thumbnails.set(path, fetched);
  // A picture that is missing now may be back the next time.
  fetched.then((bitmap) => bitmap || thumbnails.delete(path));
  return fetched;
}

/** @param {string} path */
async function fetchThumbnail(path) {
  /** @type {Promise<Uint8Array | null>} */
  const delivered = new Promise((resolve) => {
    deliver = resolve;
  });
  const refusal = await link.ask({ do: "send_thumbnail", path });
  const data = refusal ? null : await delivered;
  if (!data) return null;
  const bitmap = await createImageBitmap(new Blob([/** @type {BlobPart} */ (data)]));
  // The one file cannot reduce a picture, so it sends the whole one.
  const scale = LONGEST_SIDE / Math.max(bitmap.width, bitmap.height);
  if (scale >= 1) return bitmap;
  const [resizeWidth, resizeHeight] = [bitmap.width, bitmap.height].map((side) =>
    Math.ceil(side * scale),
  );
  const small = await createImageBitmap(bitmap, {
    resizeWidth,
    resizeHeight,
    resizeQuality: "high",
  });
  bitmap.close();
  return small;
}

customElements.define("puzzle-picture", PuzzlePicture);
