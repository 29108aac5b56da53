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
      ? h("button", { onclick: startSound }, word("click_for_sound"))
      : h("button", { onclick: toggleSound, "aria-pressed": String(!muted) }, word("sound")),
    document.fullscreenEnabled && h("button", { onclick: toggleFullScreen }, word("full_screen")),
  );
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
