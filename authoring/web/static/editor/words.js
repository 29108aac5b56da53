/** The phrasebook's `editor` chapter, in the page's language. */

/** @type {Record<string, string>} */
let words = {};

/** @param {import("./types.js").View} view */
export function learn(view) {
  words = view.words;
  document.documentElement.lang = view.languages.spoken;
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * A built-in's name in the page's language, or else as it is.
 * @param {string} kind
 * @param {string} name
 */
export function nameOf(kind, name) {
  return words[`${kind}_${name.replaceAll("-", "_")}`] ?? capitalised(name);
}

/**
 * Options for a menu. Each language is named in itself, so that anyone finds their own.
 * @param {string[]} codes
 * @returns {[string, string][]}
 */
export function languageOptions(codes) {
  return codes
    .map((code) => /** @type {[string, string]} */ ([code, ownName(code)]))
    .sort((one, other) => one[1].localeCompare(other[1]));
}

/**
 * @param {string[]} names
 * @returns {[string, string][]}
 */
export function paperOptions(names) {
  return names.map((name) => [name, capitalised(name)]);
}

/**
 * @param {string} code
 * @returns {string}
 */
function ownName(code) {
  if (code === "de-school") return `${ownName("de")} (ß)`;
  return capitalised(new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code);
}

/** @param {string} text */
export function capitalised(text) {
  // Turkish has its own capital of i. Greek's own capitals would lose their accents.
  const locale = document.documentElement.lang === "tr" ? "tr" : "en";
  return text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
}
