/** Draws buttons, and lets a finger, a mouse or their keys press them. */

import { h } from "../common/dom.js";
import { link } from "./link.js";
import { notify, send, teamColour, word } from "./page.js";

/** @import { Button } from "./protocol.js" */

const DOUBLE_TAP = { ms: 400, pixels: 24 };
const BOARD_WINDOW = "popup,width=1280,height=720";
let lastTap = { time: -Infinity, x: 0, y: 0 };

/**
 * Makes a button that Python has described, which sends its message or opens its page.
 * @param {Button} described
 */
export function button(described) {
  const isUsable = described.send || described.opens;
  return customButton(described, isUsable ? () => press(described) : null);
}

/**
 * Makes a button that calls a function. Without one, it is disabled.
 * @param {Omit<Button, "send" | "opens">} face
 * @param {(() => void) | null} onPress
 */
export function customButton({ label, style, keys, key_name, help, seat, on }, onPress) {
  return h(
    "button",
    {
      type: "button",
      class: seat === undefined ? style : "team",
      disabled: !onPress,
      "data-key": keys?.[0],
      "data-second-key": keys?.[1],
      "aria-pressed": on === undefined ? null : String(on),
      title: style === "remove" && label,
      ...(seat === undefined ? {} : teamColour(seat)),
      onclick: (/** @type {MouseEvent} */ event) => {
        if (!isSecondTap(event)) onPress?.();
      },
    },
    h("span", {}, label),
    help && h("small", {}, help),
    key_name && h("kbd", { "aria-hidden": "true" }, key_name),
  );
}

/**
 * Does what a button is for.
 * @param {Button} described
 */
function press({ send: message, opens }) {
  if (message) send(message);
  if (!opens) return;
  if (!opens.new_window) link.go(opens.role);
  else if (!link.open(opens.role, {}, BOARD_WINDOW)) notify(word("window_blocked"));
}

/**
 * Tells whether a click is the second half of a double tap, which must be ignored: by then, the
 * next move's button may lie under the finger.
 * @param {MouseEvent} event
 */
function isSecondTap({ detail, timeStamp: time, screenX: x, screenY: y, currentTarget }) {
  if (!detail || !(currentTarget instanceof HTMLElement)) return false;
  // If it kept the focus, Space would press it again instead of the golden button.
  currentTarget.blur();
  if (currentTarget.closest("show-setup")) return false;
  const isNear = Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;
  const isSecond = isNear && time - lastTap.time < DOUBLE_TAP.ms;
  // Someone who hammers a buzzer must not hit whatever takes its place.
  if (!isSecond || currentTarget.closest("show-controls")) lastTap = { time, x, y };
  return isSecond;
}

/**
 * Tells whether a key is meant for the field or button that has the focus.
 * @param {KeyboardEvent} event
 */
function isForFocusedElement({ target, key }) {
  if (target instanceof HTMLInputElement && target.matches(".answer input")) {
    // The arrows keep their buttons, unless they are needed to move through typed text.
    const isVerdict = key === "ArrowUp" || key === "ArrowDown";
    const isSpareArrow = key.startsWith("Arrow") && !target.value;
    return !isVerdict && !isSpareArrow;
  }
  if (!(target instanceof Element)) return false;
  const activates = key === " " || key === "Enter";
  return target.matches("input, select") || (activates && target.matches("button, summary"));
}

/**
 * Finds the button that a key presses, in either case.
 * @param {string} key
 */
function buttonForKey(key) {
  const lower = (/** @type {string} */ text) =>
    text.toLocaleLowerCase(document.documentElement.lang);
  return [...document.querySelectorAll("button")].find(({ dataset }) =>
    [dataset.key, dataset.secondKey].some((own) => own && lower(own) === lower(key)),
  );
}

document.addEventListener("keydown", (event) => {
  // Ctrl and Alt together are AltGr, which types a character.
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
  if (isShortcut || document.querySelector("dialog[open]") || isForFocusedElement(event)) return;
  const pressed = buttonForKey(event.key);
  if (pressed) event.preventDefault();
  if (!event.repeat) pressed?.click();
});
