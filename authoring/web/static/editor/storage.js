/** What the browser keeps for the page. It may refuse, and then the page does without. */

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * Gives a stored value, or null. It may be from an earlier release, so check it before use.
 * @param {Store} store
 * @param {string} key
 * @returns {unknown}
 */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(`spinsheet-editor-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Gives those properties of a stored object that are texts.
 * @param {Store} store
 * @param {string} key
 * @returns {Record<string, string | undefined>}
 */
export function recallTexts(store, key) {
  const entries = Object.entries(recall(store, key) ?? {});
  return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
}

/**
 * Stores a value as JSON.
 * @param {Store} store
 * @param {string} key
 * @param {unknown} value
 */
export function remember(store, key, value) {
  try {
    window[store].setItem(`spinsheet-editor-${key}`, JSON.stringify(value));
  } catch {}
}
