/** For a page that the room sees: sound, full screen, and a screen that stays awake. */

import "./awake.js";
import { h } from "../common/dom.js";
import { redraw, send, word } from "./page.js";
import { allowSound, canSound } from "./synth.js";

const HIDE_POINTER_MS = 2500;
let pointerTimer = 0;

/**
 * Makes the corner with the buttons for sound and full screen.
 * @param {boolean} muted
 */
export function projectorButtons(muted) {
  const needsClick = !canSound() && !muted;
  const toggleSound = () => send({ do: "mute", on: !muted });
  return h(
    "div.corner",
    { "data-silent": needsClick },
    needsClick
      ? cornerButton(word("click_for_sound"), startSound)
      : cornerButton(word("sound"), toggleSound, { "aria-pressed": String(!muted) }),
    document.fullscreenEnabled && cornerButton(word("full_screen"), toggleFullScreen),
  );
}

/**
 * Makes a button that gives up the focus after a click, so that Space stays with the game.
 * @param {string} label
 * @param {() => unknown} onPress
 * @param {import("../common/dom.js").Props} [props]
 */
function cornerButton(label, onPress, props) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.detail && event.currentTarget instanceof HTMLElement) event.currentTarget.blur();
    // The second half of a double click would undo the first.
    if (event.detail < 2) onPress();
  };
  return h("button", { type: "button", onclick, ...props }, label);
}

/** Starts the audio, and takes "Click for sound" away once it is running. */
function startSound() {
  allowSound(redraw);
}

/** Enters full screen, or leaves it. */
function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

for (const kind of ["click", "keydown"]) document.addEventListener(kind, startSound);
document.addEventListener("pointermove", () => {
  document.body.classList.remove("still");
  clearTimeout(pointerTimer);
  pointerTimer = setTimeout(() => document.body.classList.add("still"), HIDE_POINTER_MS);
});
document.body.classList.add("still");
