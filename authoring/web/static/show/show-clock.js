/** Counts down the seconds that are left for a move. Python is the one that ends the turn. */

import { h, Part } from "../common/dom.js";
import { play } from "./sounds.js";

/** @import { Clock } from "./protocol.js" */

const URGENT_SECONDS = 3;
const REDRAW_MS = 100;

/** @extends {Part<Clock>} */
class ShowClock extends Part {
  #timer = 0;

  /** @param {Clock} clock */
  update(clock) {
    const ends = performance.now() + clock.left * 1000;
    const countDown = () => {
      super.update({ ...clock, left: Math.max(0, (ends - performance.now()) / 1000) });
    };
    clearInterval(this.#timer);
    if (clock.running) this.#timer = setInterval(countDown, REDRAW_MS);
    super.update(clock);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  /** @param {Clock} clock */
  describe({ seconds, left, running }) {
    const shown = Math.ceil(left);
    const isUrgent = shown <= URGENT_SECONDS;
    const isNewSecond = shown > 0 && this.textContent !== String(shown);
    if (running && isUrgent && isNewSecond) play("second");
    return [
      h("div.dial", { role: "timer", "data-urgent": isUrgent, "--left": left / seconds }, shown),
    ];
  }
}

customElements.define("show-clock", ShowClock);
