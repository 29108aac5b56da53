/** Makes a double click or a double tap count as one. */

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

/** @type {MouseEvent | undefined} */
let lastClick;

/**
 * Drops a click that only repeats the one before, even if another button has moved under it.
 * A button marked `data-repeats`, such as Undo, goes on counting from the third click.
 * @param {MouseEvent} event
 */
export function dropRepeatedClick(event) {
  // A key, a label or a script can also click.
  if (!event.detail || !event.isTrusted) return;
  const control = /** @type {Element} */ (event.target).closest("button, summary, .choice");
  if (control?.matches(".choice") && lastClick?.timeStamp === event.timeStamp) return;
  const count = isSecondTap(event) ? Math.max(2, event.detail) : event.detail;
  lastClick = event;
  if (!control || count === 1 || (count > 2 && control.hasAttribute("data-repeats"))) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Tells a second tap by its time and place, since not every phone counts taps.
 * @param {MouseEvent} event
 */
function isSecondTap(event) {
  if (!lastClick || !matchMedia("(pointer: coarse)").matches) return false;
  const distance = Math.hypot(event.clientX - lastClick.clientX, event.clientY - lastClick.clientY);
  return event.timeStamp - lastClick.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}
