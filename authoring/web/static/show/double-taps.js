/**
 * Makes a double click or a double tap on a button count once, in the whole page. By the time of
 * its second half, the next move's button may lie under the finger.
 */

const DOUBLE_TAP = { ms: 400, pixels: 24 };

let lastTap = { time: 0, x: 0, y: 0 };
/** @type {Element | null | undefined} Null after a click on no button, undefined before any click. */
let lastPressed;

/**
 * Gives the button that an event is on, or the dialog whose backdrop it is on.
 * @param {MouseEvent} event
 */
function pressedBy({ target }) {
  if (target instanceof HTMLDialogElement) return target;
  return target instanceof Element ? target.closest("button") : null;
}

/**
 * Tells whether an event is the second half of a double click or tap, and must be ignored.
 * @param {MouseEvent} event
 */
function isSecondHalf(event) {
  const { detail, timeStamp, screenX, screenY } = event;
  if (lastPressed === null) return false;
  // The first half may have been on the page before this one.
  if (lastPressed === undefined) return detail === 2;
  if (lastPressed === pressedBy(event) && lastPressed.hasAttribute("data-repeats")) return false;
  const isNear = Math.hypot(screenX - lastTap.x, screenY - lastTap.y) < DOUBLE_TAP.pixels;
  // The computer knows how slowly its user double-clicks, but not every phone counts taps.
  return isNear && (detail === 2 || timeStamp - lastTap.time < DOUBLE_TAP.ms);
}

/** @param {MouseEvent} event */
function selectNothing(event) {
  if (isSecondHalf(event)) event.preventDefault();
}

/** @param {MouseEvent} event */
function dropSecondHalf(event) {
  // A key also clicks.
  if (!event.detail) return;
  const [pressed, isSecond] = [pressedBy(event), isSecondHalf(event)];
  // If it kept the focus, Space would press it again instead of the golden button.
  if (pressed instanceof HTMLButtonElement) pressed.blur();
  // Someone who hammers a buzzer must not hit whatever takes its place.
  if (!isSecond || pressed?.closest("show-controls")) {
    lastTap = { time: event.timeStamp, x: event.screenX, y: event.screenY };
    lastPressed = pressed;
  }
  if (isSecond) {
    event.preventDefault();
    event.stopPropagation();
  }
}

document.addEventListener("mousedown", selectNothing, { capture: true });
document.addEventListener("click", dropSecondHalf, { capture: true });
