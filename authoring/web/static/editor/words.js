/** The phrasebook's `editor` chapter, in the page's language. */

/** @type {Record<string, string>} */
let words = {};

/**
 * Changes the page's language to the view's.
 * @param {{words: Record<string, string>, menu_language: string}} view
 */
export function setWords(view) {
  words = view.words;
  document.documentElement.lang = view.menu_language;
}

/**
 * Gives a phrase, with its placeholders filled in.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Gives a phrase that the phrasebook need not have.
 * @param {string} key
 * @returns {string | undefined}
 */
export function optionalWords(key) {
  return words[key];
}

/**
 * Gives a built-in template's name in the page's language, or else as it is.
 * @param {string} kind
 * @param {string} name
 */
export function builtInName(kind, name) {
  return words[`${kind}_${name.replaceAll("-", "_")}`] ?? capitalised(name);
}

/**
 * Gives the options for a menu of languages. Each is named in itself, so that anyone finds theirs.
 * @param {string[]} codes
 * @returns {[string, string][]}
 */
export function languageOptions(codes) {
  return codes
    .map((code) => /** @type {[string, string]} */ ([code, ownName(code)]))
    .sort((one, other) => one[1].localeCompare(other[1]));
}

/**
 * Gives the options for a menu of paper sizes.
 * @param {string[]} names
 * @returns {[string, string][]}
 */
export function paperOptions(names) {
  return names.map((name) => [name, capitalised(name)]);
}

/**
 * Gives a language's name in that language.
 * @param {string} code
 * @returns {string}
 */
function ownName(code) {
  if (code === "de-school") return `${ownName("de")} (ß)`;
  return capitalised(new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code);
}

/**
 * Gives a text with a capital as its first letter.
 * @param {string} text
 */
export function capitalised(text) {
  // Turkish has its own capital of i. Greek's own capitals would lose their accents.
  const locale = document.documentElement.lang === "tr" ? "tr" : "en";
  return text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
}
