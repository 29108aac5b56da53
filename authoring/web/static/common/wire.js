/** JSON with bytes in it, as wire.py reads and writes it. */

/**
 * Writes a value as JSON, with any bytes in it as Base64.
 * @param {unknown} value
 */
export function encode(value) {
  return JSON.stringify(value, (_, part) =>
    part instanceof Uint8Array ? { $bytes: toBase64(part) } : part,
  );
}

/**
 * Reads JSON, and restores any bytes in it.
 * @param {string} text
 * @returns {unknown}
 */
export function decode(text) {
  // A reviver makes the parser several times slower.
  if (!text.includes('"$bytes"')) return JSON.parse(text);
  return JSON.parse(text, (_, part) =>
    typeof part?.$bytes === "string" ? fromBase64(part.$bytes) : part,
  );
}

/**
 * Writes bytes as Base64.
 * @param {Uint8Array} bytes
 */
export function toBase64(bytes) {
  let text = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    text += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(text);
}

/**
 * Reads Base64 as bytes.
 * @param {string} base64
 */
export function fromBase64(base64) {
  // Many times faster, in the browsers that have it.
  const builtIn = Reflect.get(Uint8Array, "fromBase64");
  if (builtIn) return /** @type {Uint8Array<ArrayBuffer>} */ (builtIn(base64));
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
