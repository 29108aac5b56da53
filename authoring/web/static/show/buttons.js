/** Python's buttons, pressed by a finger, a mouse or their keys. */

import { link } from "../common/link.js";
import { h } from "./dom.js";
import { notify, send, word } from "./page.js";
import { teamColour } from "./theme.js";

/** @import { Button } from "./types.js" */

const DOUBLE_TAP = { ms: 400, pixels: 24 };
let lastTap = { time: -Infinity, x: 0, y: 0 };

/**
 * @param {Button} described
 * @param {() => object} [more] What else goes into its message, such as what was typed.
 */
export function button(described, more) {
  const { label, key, also, cap, look, help, seat, on } = described;
  return h(
    "button",
    {
      type: "button",
      class: seat === undefined ? look : "team",
      disabled: described.send === null,
      "data-key": key || null,
      "data-also": also,
      "aria-pressed": on === undefined ? null : String(on),
      title: look === "remove" && label,
      ...(seat === undefined ? {} : teamColour(seat)),
      onclick: (/** @type {MouseEvent} */ event) => {
        if (!isSecondTap(event)) press(described, more);
      },
    },
    h("span", {}, label),
    help && h("small", {}, help),
    cap && h("kbd", { "aria-hidden": "true" }, cap),
  );
}

/**
 * @param {Button} described
 * @param {() => object} [more]
 */
export function press(described, more) {
  if (described.send) send({ ...described.send, ...more?.() });
  if (described.go) link.go(described.go);
  if (described.open && !link.open(described.open, {}, "popup,width=1280,height=720")) {
    notify(word("window_blocked"));
  }
}

/**
 * By the second tap of a double one, the next move's button may lie under the finger.
 * @param {MouseEvent} event
 */
function isSecondTap({ detail, timeStamp: time, screenX: x, screenY: y, currentTarget }) {
  if (!detail || !(currentTarget instanceof HTMLElement)) return false;
  // With the focus left on it, Space would press it again, and not the key's own button.
  currentTarget.blur();
  if (currentTarget.closest("show-setup")) return false;
  const near = Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;
  const second = near && time - lastTap.time < DOUBLE_TAP.ms;
  // Someone who hammers a buzzer must not hit whatever takes its place.
  if (!second || currentTarget.closest("show-controls")) lastTap = { time, x, y };
  return second;
}

/** @param {KeyboardEvent} event */
function belongsToTheFocus({ target, key }) {
  if (target instanceof HTMLInputElement && target.matches(".answer input")) {
    return !/^Arrow(Up|Down)$/.test(key) && !(key.startsWith("Arrow") && !target.value);
  }
  if (!(target instanceof Element)) return false;
  const presses = key === " " || key === "Enter";
  return target.matches("input, select") || (presses && target.matches("button, summary"));
}

document.addEventListener("keydown", (event) => {
  const shortcut = event.metaKey || event.ctrlKey !== event.altKey;
  if (shortcut || document.querySelector("dialog[open]") || belongsToTheFocus(event)) return;
  const small = (/** @type {string} */ key) => key.toLocaleLowerCase(document.documentElement.lang);
  const found = [...document.querySelectorAll("button")].find(({ dataset }) =>
    [dataset.key, dataset.also].some((key) => key && small(key) === small(event.key)),
  );
  if (found) event.preventDefault();
  if (!event.repeat) found?.click();
});
