/** Draws buttons, and lets a finger or a mouse press them. */

import "./keys.js";
import { h } from "../common/dom.js";
import { link } from "./link.js";
import { notify, send, teamColour, word } from "./page.js";

/** @import { Button } from "./protocol.js" */

const BOARD_WINDOW = "popup,width=1280,height=720";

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
      "data-repeats": repeats,
      "aria-pressed": on === undefined ? null : String(on),
      title: style === "remove" && label,
      ...(seat === undefined ? {} : teamColour(seat)),
      onclick: onPress,
    },
    h("span", { dir: "auto" }, label),
    help && h("small", {}, help),
    key_name && h("kbd", { "aria-hidden": "true" }, key_name),
  );
}

/** Makes the way back to the editor, where the show has taken its tab. */
export function editorButton() {
  const face = /** @type {const} */ ({ label: word("my_sets"), style: "quiet" });
  return link.sharesTabWithEditor && customButton(face, () => link.go("editor"));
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
