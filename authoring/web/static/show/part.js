/** Makes the show's custom elements, so that `tsc` checks what each one is given. */

import { h } from "../common/dom.js";

/** @import * as protocol from "./protocol.js" */

/**
 * What each element shows.
 * @typedef {{
 *   "show-clock": protocol.Clock,
 *   "show-controls": protocol.Controls,
 *   "show-drawing": string,
 *   "show-finale": protocol.FinaleScene,
 *   "show-panel": protocol.Toolbar["panels"][number],
 *   "show-picture": Uint8Array,
 *   "show-puzzle": protocol.PuzzleView,
 *   "show-setup": protocol.SetupForm,
 *   "show-stage": protocol.BoardView | protocol.ScreenView,
 *   "show-teams": protocol.Team[],
 *   "show-title": protocol.BoardView | protocol.ScreenView,
 *   "show-tools": protocol.Toolbar,
 *   "show-wheel": {wheel: protocol.WheelDrawing, spin: protocol.Spin},
 * }} Shows
 */

/**
 * Makes the custom element that draws this part of a view.
 * @template {keyof Shows} Tag
 * @param {Tag} tag
 * @param {Shows[Tag]} shows
 * @param {import("../common/dom.js").Props} [props]
 * @returns {Node}
 */
export function part(tag, shows, props = {}) {
  return h(String(tag), { ...props, shows });
}
