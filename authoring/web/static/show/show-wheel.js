/** The wheel. It rises from behind the caption, comes near as it spins, and slows to where Python says. */

import "./show-drawing.js";
import { h, Part } from "./dom.js";
import { play } from "./sounds.js";

/** @import { Spin, Wheel } from "./types.js" */
/** @typedef {{wheel: Wheel, spin: Spin}} Shown */

const TURNS_A_SECOND = 0.6;
// Friction: the speed falls evenly at first, and the last wedges creep by.
const SLOWING = "cubic-bezier(0.2, 0.55, 0.3, 1)";

/** @extends {Part<Shown>} */
class ShowWheel extends Part {
  #angle = 0;
  /** @type {Animation | undefined} */
  #turning;

  /** @param {Shown} part */
  set shows(part) {
    super.shows = part;
    const { spin, wheel } = part;
    if (spin.seconds && !this.#turning) this.#turn(spin, wheel.wedges);
    if (!spin.seconds) {
      this.#turning?.cancel();
      this.#turning = undefined;
    }
    this.#angle = spin.angle;
  }

  /** @param {Shown} part */
  describe({ wheel, spin }) {
    const { raised, seconds, result } = spin;
    const near = Boolean(seconds || result);
    return [
      h(
        "div.stand",
        { "data-raised": raised, "data-near": near, "--seconds": `${seconds}s` },
        h("show-drawing.disc", { shows: wheel.svg, "--angle": `${spin.angle}deg` }),
        h("div.gloss"),
        h("div.pointer"),
      ),
      result &&
        h(
          "p.result.plate",
          { "--length": Math.max(result.wedge.length, result.label.length) },
          h("strong", {}, result.wedge),
          result.label,
        ),
    ];
  }

  /**
   * @param {Spin} spin
   * @param {number} wedges
   */
  #turn({ angle, seconds }, wedges) {
    const from = this.#angle - 360 * (Math.ceil(seconds * TURNS_A_SECOND) + +(this.#angle > angle));
    const turning = this.querySelector(".disc")?.animate(
      { rotate: [`${from}deg`, `${angle}deg`] },
      { duration: seconds * 1000, easing: SLOWING },
    );
    this.#turning = turning;
    let lastPeg = Number.NaN;
    const listen = () => {
      const progress = turning?.effect?.getComputedTiming().progress;
      if (progress == null) return;
      const peg = Math.round(((from + (angle - from) * progress) * wedges) / 360);
      if (peg !== lastPeg) this.#flick();
      lastPeg = peg;
      requestAnimationFrame(listen);
    };
    listen();
  }

  #flick() {
    play("peg");
    this.querySelector(".pointer")?.animate({ rotate: ["-22deg", "0deg"] }, 160);
  }
}

customElements.define("show-wheel", ShowWheel);
