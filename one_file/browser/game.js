/**
 * A copy of the HTML file with one set inside, which shows only the game.
 *
 * Such a copy has an id in its settings. That goes into the names of its storage, its locks and
 * its channels, so it shares nothing with the ordinary file or with another game.
 */

import { toBase64 } from "../../authoring/web/static/common/wire.js";
import { parts } from "./parts.js";
import { settings } from "./settings.js";

/** The page as far as it had been read when this script started: the opening screen. */
const opening = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
const LEFT_OUT = ["settings", "editor.js", "editor.css"];

/**
 * Gives a name for something that windows share, which no other game has.
 * @param {string} name The one that the ordinary file uses, in every release.
 */
export function ownName(name) {
  return settings.game ? `${name}-game-${settings.game}` : name;
}

/**
 * Gives the content of a copy of this file that plays one set.
 * @param {Uint8Array} zip The set, as it is shared.
 */
export function pageWithGame(zip) {
  const page = /** @type {HTMLElement} */ (opening.cloneNode(true));
  const game = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const ownSettings = JSON.stringify({ ...settings, game }).replaceAll("<", "\\u003c");
  page.querySelector("#settings")?.replaceChildren(ownSettings);
  const set = Object.assign(document.createElement("script"), {
    type: "application/zip",
    id: "game",
    textContent: toBase64(zip),
  });
  const kept = [...parts.values()].filter((part) => !LEFT_OUT.includes(part.id));
  page.querySelector("body")?.append(set, ...kept.map((part) => part.cloneNode(true)));
  return new TextEncoder().encode(`<!doctype html>\n${page.outerHTML}\n`);
}
