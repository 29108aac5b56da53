/** One of Python's SVG drawings. It fills its box, and is cropped if their shapes differ. */

import { Part } from "../common/dom.js";
import { svg } from "../common/svg.js";

/** @extends {Part<string>} */
class ShowDrawing extends Part {
  /** @param {string} text */
  describe(text) {
    const drawing = svg(text);
    drawing.setAttribute("aria-hidden", "true");
    drawing.setAttribute("preserveAspectRatio", "xMidYMid slice");
    return [drawing];
  }
}

customElements.define("show-drawing", ShowDrawing);
