import { svg } from "../common/svg.js";
import { redraw } from "./dom.js";

/**
 * One of Python's drawings. Without a label, it is a decoration.
 * @param {string} text
 * @param {string} [label]
 */
export function drawing(text, label) {
  const element = svg(text);
  element.classList.add("drawing");
  element.role = "img";
  if (label) element.ariaLabel = label;
  else element.ariaHidden = "true";
  return element;
}

/**
 * Keeps an element showing a drawing.
 * @param {Element} element
 * @param {string | null | undefined} text
 * @param {string} label
 */
export function picture(element, text, label) {
  redraw(element, text, () => [text && drawing(text, label)]);
}
