/** Makes a double click or a double tap count as one. */

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

const BUTTONS = "button, summary, .choice";

/** @type {MouseEvent | undefined} */
let lastClick;
/** Whether the latest click that was not a repeat pressed a button. */
let hasPressedButton = false;

/** Starts to drop repeated clicks, in the whole page. */
export function ignoreRepeatedClicks() {
  document.addEventListener("mousedown", keepFocus, { capture: true });
  document.addEventListener("click", dropRepeatedClick, { capture: true });
}

/**
 * Keeps the second half of a double click from taking the focus from where the button put it, or
 * from opening a menu that has moved under it.
 * @param {MouseEvent} event
 */
function keepFocus(event) {
  if (hasPressedButton && clickCount(event) > 1) event.preventDefault();
}

/**
 * Drops a click that only repeats the one before, even if another control has moved under it.
 * A button marked `data-repeats`, such as Undo, goes on counting from the third click.
 * @param {MouseEvent} event
 */
function dropRepeatedClick(event) {
  // A key or a script can also click, and a label passes its click on to its field.
  const isPassedOn = lastClick?.timeStamp === event.timeStamp && event.detail <= lastClick.detail;
  if (!event.detail || !event.isTrusted || isPassedOn) return;
  const button = /** @type {Element} */ (event.target).closest(BUTTONS);
  const count = clickCount(event);
  lastClick = event;
  if (count === 1) {
    hasPressedButton = Boolean(button);
    return;
  }
  if (!button && !hasPressedButton) return;
  if (count > 2 && button?.hasAttribute("data-repeats")) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Gives 1 for a single click or tap, 2 for the second half of a double one, and so on.
 * @param {MouseEvent} event
 */
function clickCount(event) {
  return isSecondTap(event) ? Math.max(2, event.detail) : event.detail;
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
