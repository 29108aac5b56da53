/** One of Python's SVG drawings. It fills its box, and is cropped if their shapes differ. */

import { svg } from "../common/svg.js";
import { Part } from "./dom.js";

/** @extends {Part<string>} */
class ShowDrawing extends Part {
  /** @param {string} text */
  set shows(text) {
    const drawing = svg(text);
    drawing.setAttribute("aria-hidden", "true");
    drawing.setAttribute("preserveAspectRatio", "xMidYMid slice");
    this.replaceChildren(drawing);
  }
}

customElements.define("show-drawing", ShowDrawing);
