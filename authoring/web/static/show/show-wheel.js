/** The wheel. It rises from behind the caption, comes closer as it spins, and stops where told. */

import "./show-drawing.js";
import { h, Part } from "../common/dom.js";
import { part } from "./part.js";
import { play } from "./sounds.js";

/** @import { Spin, WheelDrawing } from "./protocol.js" */
/** @typedef {{wheel: WheelDrawing, spin: Spin}} WheelState */

const TURNS_A_SECOND = 0.6;
// Like friction: the speed falls evenly at first, and the last wedges creep by.
const SLOWING = "cubic-bezier(0.2, 0.55, 0.3, 1)";

/** @extends {Part<WheelState>} */
class ShowWheel extends Part {
  #angle = 0;
  /** @type {Animation | undefined} */
  #spinning;

  /** @param {WheelState} state */
  update(state) {
    super.update(state);
    const { spin, wheel } = state;
    if (!spin.seconds) {
      this.#spinning?.cancel();
      this.#spinning = undefined;
    } else if (!this.#spinning) {
      this.#startSpin(spin, wheel.wedges);
    }
    this.#angle = spin.angle;
  }

  /** @param {WheelState} state */
  describe({ wheel, spin: { angle, raised, seconds, result } }) {
    const isNear = Boolean(seconds || result);
    return [
      h(
        "div.stand",
        { "data-raised": raised, "data-near": isNear, "--seconds": `${seconds}s` },
        part("show-drawing", wheel.svg, { class: "disc", "--angle": `${angle}deg` }),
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
   * Turns the wheel to its new angle, and flicks the pointer at each peg on the way.
   * @param {Spin} spin
   * @param {number} wedges
   */
  #startSpin({ angle, seconds }, wedges) {
    let turns = Math.ceil(seconds * TURNS_A_SECOND);
    if (this.#angle > angle) turns += 1;
    const from = this.#angle - 360 * turns;
    const spinning = this.querySelector(".disc")?.animate(
      { rotate: [`${from}deg`, `${angle}deg`] },
      { duration: seconds * 1000, easing: SLOWING },
    );
    this.#spinning = spinning;
    let lastPeg = Number.NaN;
    const watchPegs = () => {
      const progress = spinning?.effect?.getComputedTiming().progress;
      if (progress == null) return;
      const peg = Math.round(((from + (angle - from) * progress) * wedges) / 360);
      if (peg !== lastPeg) this.#flickPointer();
      lastPeg = peg;
      requestAnimationFrame(watchPegs);
    };
    watchPegs();
  }

  /** Knocks the pointer aside with a click, as a peg passes it. */
  #flickPointer() {
    play("peg");
    this.querySelector(".pointer")?.animate({ rotate: ["-22deg", "0deg"] }, 160);
  }
}

customElements.define("show-wheel", ShowWheel);
