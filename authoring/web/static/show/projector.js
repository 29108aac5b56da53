/** For a page that the room sees: sound, full screen, and a screen that stays awake. */

import { h } from "./dom.js";
import { redraw, send, word } from "./page.js";
import { allowSound, canSound } from "./synth.js";

const STILL_MS = 2500;
let stillTimer = 0;

/** @param {import("./types.js").View} view */
export function projectorButtons({ muted }) {
  const silent = !canSound() && !muted;
  const fullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  /** @type {(label: string, act: () => unknown, props?: object) => import("./dom.js").Child} */
  const corner = (label, act, props) => {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.detail && event.currentTarget instanceof HTMLElement) event.currentTarget.blur();
      act();
    };
    return h("button", { type: "button", onclick, ...props }, label);
  };
  return h(
    "div.corner",
    { "data-silent": silent },
    silent
      ? corner(word("click_for_sound"), allowSound)
      : corner(word("sound"), () => send({ do: "mute", on: !muted }), {
          "aria-pressed": String(!muted),
        }),
    document.fullscreenEnabled && corner(word("full_screen"), fullScreen),
  );
}

function stayAwake() {
  // A browser may refuse, as on a low battery, and the show goes on all the same.
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

for (const kind of ["click", "keydown"]) {
  document.addEventListener(kind, () => {
    allowSound();
    redraw();
  });
}
document.addEventListener("pointermove", () => {
  document.body.classList.remove("still");
  clearTimeout(stillTimer);
  stillTimer = setTimeout(() => document.body.classList.add("still"), STILL_MS);
});
document.addEventListener("visibilitychange", stayAwake);
document.body.classList.add("still");
stayAwake();
