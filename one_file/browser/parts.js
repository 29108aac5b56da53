/** The parts that the build has packed into the page. */

import { fromBase64 } from "../../authoring/web/static/common/wire.js";

/** @type {Map<string, Element>} */
export const parts = new Map();

/** Moves the packed parts out of the body, which the page will want for itself. */
export function takeParts() {
  for (const element of document.querySelectorAll("body > script[id], #licences")) {
    parts.set(element.id, element);
    element.remove();
  }
  // The licences come last, so a download that broke off lacks them.
  if (!parts.has("licences")) throw new Error("the file is not whole");
}

/**
 * Gives a part as it is stored, which is how it is handed to the worker.
 * @param {string} name
 */
export function packed(name) {
  return parts.get(name)?.textContent ?? "";
}

/**
 * Decompresses a stored part.
 * @param {string} text
 * @param {string} [type]
 */
export function unpacked(text, type = "application/octet-stream") {
  // Not Blob.stream(), which throws in a WebKit worker.
  const bytes = new Response(fromBase64(text)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes, { headers: { "Content-Type": type } });
}

/**
 * Unpacks an archive: a line of JSON with each file's size, and then the files.
 * @param {string} text
 */
export async function filesIn(text) {
  const bytes = new Uint8Array(await unpacked(text).arrayBuffer());
  let start = bytes.indexOf(10) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  return Object.entries(sizes).map(([name, size]) => {
    start += size;
    return { name, bytes: bytes.subarray(start - size, start) };
  });
}
