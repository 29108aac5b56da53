/** What there is to look at until Python is ready. */

import { settings } from "./settings.js";

/** How far each step is into a usual start. */
const SHARES = { reading: 0.15, python: 0.55, spinsheet: 0.85, opening: 1 };

const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
const language =
  navigator.languages
    .map((tag) => tag.split("-")[0].replace(/^(no|nn)$/, "nb"))
    .find((code) => code in settings.words) ?? "en";

/**
 * @param {string} selector
 * @param {string} text
 */
function put(selector, text) {
  const element = splash.querySelector(selector);
  if (element) element.textContent = text;
}

/** @param {keyof typeof SHARES} step */
export function showStep(step) {
  const words = settings.words[language];
  splash.lang = language;
  splash.className = "starting";
  splash.querySelector("progress")?.setAttribute("value", String(SHARES[step]));
  put("p", words[step]);
  put("footer span", words.private);
  put("footer a", words.licences);
}

/** Says what to try, while the start goes on. */
export function showSlowStart() {
  put("p", settings.words[language].slow_start);
}

/**
 * Says why Spinsheet cannot go on, in place of any page that was showing.
 * @param {"cannot_start" | "other_version" | "other_window" | "window_closed"} why
 * @param {unknown} [detail]
 */
export function showTrouble(why, detail = "") {
  splash.className = "";
  put("p", settings.words[language][why]);
  put("pre", String(detail));
  if (!splash.isConnected) {
    document.adoptedStyleSheets = [];
    document.head.append(style);
    document.body.replaceChildren(splash);
  }
}

const style = /** @type {HTMLElement} */ (document.getElementById("splash-style"));

export function removeSplash() {
  splash.remove();
  style.remove();
}

export function showLicences() {
  splash.remove();
  document.getElementById("licences")?.removeAttribute("hidden");
}
