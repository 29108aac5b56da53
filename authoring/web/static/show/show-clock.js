/** The seconds that are left. It only counts down what Python has said; Python ends the turn. */

import { h, Part } from "./dom.js";
import { play } from "./sounds.js";

/** @import { Clock } from "./types.js" */

const URGENT = 3;

/** @extends {Part<Clock>} */
class ShowClock extends Part {
  #timer = 0;

  /** @param {Clock} clock */
  set shows(clock) {
    const ends = performance.now() + clock.left * 1000;
    const count = () => {
      super.shows = { ...clock, left: Math.max(0, (ends - performance.now()) / 1000) };
    };
    clearInterval(this.#timer);
    if (clock.running) this.#timer = setInterval(count, 100);
    super.shows = clock;
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  /** @param {Clock} clock */
  describe({ seconds, left, running }) {
    const whole = Math.ceil(left);
    const urgent = whole <= URGENT;
    if (running && urgent && whole && this.textContent !== String(whole)) play("second");
    return [
      h("div.dial", { role: "timer", "data-urgent": urgent, "--left": left / seconds }, whole),
    ];
  }
}

customElements.define("show-clock", ShowClock);
