/** Small copies of the puzzles' pictures, so that forty photos do not slow the page down. */

import { h, Part } from "../common/dom.js";
import { pictureOf, urlOf } from "../common/files.js";
import { link } from "./link.js";

const LONGEST_SIDE = 360;

/** @type {Map<string, Promise<string | null>>} Each one's address, by its picture's path. */
const thumbnails = new Map();
/** @type {Promise<unknown>} They are fetched one at a time, so that keys get through between. */
let lastFetch = Promise.resolve();
/** @type {((data: Uint8Array | null) => void) | undefined} */
let deliver;

link.on("message", (message) => message.kind === "thumbnail" && deliver?.(message.data));
link.on("status", (status) => status !== "open" && deliver?.(null));

/** Drops every thumbnail, since the pictures may have changed or have been hidden. */
export function forgetThumbnails() {
  for (const fetched of thumbnails.values()) fetched.then((url) => url && URL.revokeObjectURL(url));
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
    const src = await thumbnailOf(path);
    if (src) this.replaceChildren(h("img", { src, alt: "", draggable: "false" }));
  }
}

/**
 * Gives the URL of a picture's thumbnail, or null. Thumbnails are fetched one at a time, and kept.
 * @param {string} path
 */
function thumbnailOf(path) {
  const known = thumbnails.get(path);
  if (known) return known;
  const fetched = lastFetch.then(() => fetchThumbnail(path)).catch(() => null);
  lastFetch = fetched;
  thumbnails.set(path, fetched);
  // A picture that is missing now may be back the next time.
  fetched.then((url) => url || thumbnails.delete(path));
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
  // The one file cannot reduce a picture, so it sends the whole one.
  return urlOf(link.installed ? data : await reduced(data), "image/jpeg");
}

/** @param {Uint8Array} jpeg */
async function reduced(jpeg) {
  const file = new File([/** @type {BlobPart} */ (jpeg)], "picture.jpg");
  return (await pictureOf(file, false, LONGEST_SIDE)).bytes;
}

customElements.define("puzzle-picture", PuzzlePicture);
