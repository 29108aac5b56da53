/** The drawings that Python makes. */

import { h, Part } from "../common/dom.js";
import { svg } from "../common/svg.js";

/**
 * Shows a text of SVG, which is read again only when it has changed.
 * @extends {Part<string>}
 */
class SvgDrawing extends Part {
  /** @param {string} text */
  describe(text) {
    const element = svg(text);
    element.classList.add("drawing");
    element.role = "img";
    if (this.dataset.label) element.ariaLabel = this.dataset.label;
    else element.ariaHidden = "true";
    return [element];
  }
}

customElements.define("svg-drawing", SvgDrawing);

/**
 * Makes the element for a drawing. Without a label, it is a decoration.
 * @param {string | null | undefined} text
 * @param {string} [label]
 */
export function drawing(text, label) {
  return text ? h("svg-drawing", { "data-label": label, shows: text }) : null;
}
