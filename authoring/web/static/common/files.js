/** Reads the user's files and pictures, and hands files back as downloads. */

/** The longest side, in pixels, of a picture that Python can use without Pillow. */
const LONGEST_SIDE = 1600;

/** @type {Record<string, string>} */
const TYPES = { pdf: "application/pdf", jpg: "image/jpeg", png: "image/png" };

/**
 * Makes a URL for some bytes, as for an <img>. Revoke it when it is no longer shown.
 * @param {Uint8Array} bytes
 * @param {string} [type]
 */
export function urlOf(bytes, type = "") {
  return URL.createObjectURL(new Blob([/** @type {BlobPart} */ (bytes)], { type }));
}

/**
 * Has the browser save some bytes as a file with this name.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const anchor = document.createElement("a");
  anchor.href = urlOf(bytes, TYPES[name.split(".").pop() ?? ""] ?? "application/octet-stream");
  anchor.download = name;
  anchor.click();
  // The browser may still be asking where to put it.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 10 * 60 * 1000);
}

/**
 * Reads a file, up to one byte past the limit, so that Python can say if it is too large.
 * @param {Blob} file
 * @param {number} limit
 */
export async function bytesOf(file, limit) {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}

/**
 * Converts any picture that the browser reads into one that prints: upright, and not too large.
 * The HTML file prints only JPEG. The promise is rejected if the file is no picture.
 * @param {File} file
 * @param {boolean} keepsPng
 * @param {number} [longestSide] In pixels.
 */
export async function pictureOf(file, keepsPng, longestSide = LONGEST_SIDE) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(picture.width * scale),
    Math.ceil(picture.height * scale),
  );
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const suffix = keepsPng && file.type === TYPES.png ? "png" : "jpg";
  if (suffix === "jpg") {
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const made = await canvas.convertToBlob({ type: TYPES[suffix], quality: 0.9 });
  return {
    name: `${file.name.replace(/\.[^.]*$/, "")}.${suffix}`,
    bytes: await bytesOf(made, made.size),
  };
}
