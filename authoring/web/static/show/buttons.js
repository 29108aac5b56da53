/** Draws buttons, and lets a finger or a mouse press them. */

import "./keys.js";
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
 * @param {{repeats?: boolean}} [options] With `repeats`, every one of several quick clicks counts.
 */
export function customButton(face, onPress, { repeats } = {}) {
  const { label, style, keys, key_name, code, icon, help, seat, on } = face;
  return h(
    "button",
    {
      type: "button",
      class: seat === undefined ? style : "team",
      disabled: !onPress,
      "data-keys": keys?.join("\n"),
      "data-code": code,
      "data-icon": icon,
      "aria-pressed": on === undefined ? null : String(on),
      title: style === "remove" && label,
      ...(seat === undefined ? {} : teamColour(seat)),
      onclick: (/** @type {MouseEvent} */ event) => {
        if (repeats || !isSecondTap(event)) onPress?.();
      },
    },
    h("span", { dir: "auto" }, label),
    help && h("small", {}, help),
    key_name && h("kbd", { "aria-hidden": "true" }, key_name),
  );
}

/**
 * Does what a button is for.
 * @param {Button} described
 */
async function press({ send: message, opens }) {
  if (message && !(await send(message))) return;
  if (!opens) return;
  if (!opens.new_window) link.go(opens.role, opens.query);
  // The window has a name, so that a second click finds the first one.
  else if (!link.open(opens.role, {}, BOARD_WINDOW, "board")) notify(word("window_blocked"));
}

/**
 * Tells whether a click is the second half of a double tap, which must be ignored: by then, the
 * next move's button may lie under the finger.
 * @param {MouseEvent} event
 */
export function isSecondTap({ detail, timeStamp: time, screenX: x, screenY: y, currentTarget }) {
  if (!detail || !(currentTarget instanceof HTMLElement)) return false;
  // If it kept the focus, Space would press it again instead of the golden button.
  currentTarget.blur();
  const isNear = Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;
  const isSecond = isNear && time - lastTap.time < DOUBLE_TAP.ms;
  // Someone who hammers a buzzer must not hit whatever takes its place.
  if (!isSecond || currentTarget.closest("show-controls")) lastTap = { time, x, y };
  return isSecond;
}
