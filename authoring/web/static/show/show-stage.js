/** All that the room sees and hears. */

import "./show-drawing.js";
import "./show-finale.js";
import "./show-puzzle.js";
import "./show-teams.js";
import "./show-title.js";
import "./show-wheel.js";
import { h, Part } from "./dom.js";
import { caption, category, clock, code, hint } from "./pieces.js";
import { play } from "./sounds.js";
import { mute } from "./synth.js";
import { teamColour } from "./theme.js";

/** @import { View } from "./types.js" */

const CONFETTI = 70;

/** @extends {Part<View>} */
class ShowStage extends Part {
  /** @type {View | undefined} */
  #last;
  /** The cue that is on. One that was given before this page was loaded is not played again. */
  #cue = { name: "", number: 0 };

  /** @param {View} view */
  describe(view) {
    this.#takeCue(view);
    const { scene } = view;
    const cheering = scene === "finale" || (scene === "game" && view.puzzle.won);
    return [
      h("show-drawing.backdrop", { shows: view.scenery.backdrop }),
      scene !== "game" && h("show-drawing.garland", { shows: view.scenery.garland }),
      scene === "title" && h("show-title", { shows: view }),
      scene === "finale" && h("show-finale", { shows: view.finale }),
      scene === "game" && this.#floor(view),
      scene === "game" && h("div.told", {}, caption(view), clock(view)),
      scene !== "finale" && h("show-teams", { shows: view.teams }),
      scene !== "title" && view.invitation && code(view.invitation),
      h("div.flash", { key: this.#cue.number, "data-cue": this.#cue.name }),
      cheering && h("div.confetti", { key: scene }, confetti()),
    ];
  }

  /** @param {View} view */
  #takeCue(view) {
    const { cue } = view;
    mute(view.muted);
    if (cue && this.#last && cue.number !== this.#last.cue?.number) {
      this.#cue = cue;
      play(cue.name, cue.times);
    }
    this.#last = view;
  }

  /** @param {View} view */
  #floor(view) {
    const { round, spin, wheel, letters } = view;
    const alphabet = letters.map(({ letter, called, picked }) =>
      h("li", { class: picked ? "picked" : called && "called" }, letter),
    );
    return h(
      "div.floor",
      { "data-dimmed": spin.raised },
      h(
        "header",
        {},
        h("p", {}, round.name, round.kind && ` · ${round.kind}`),
        category(view),
        h("p", {}, round.prize),
      ),
      h("show-puzzle", { key: round.name, shows: view.puzzle }),
      hint(view),
      h("ul.alphabet", { "--count": letters.length }, alphabet),
      h("show-wheel", { shows: { wheel, spin } }),
      this.#cue.name === "round" &&
        h(
          "p.curtain.plate",
          { "aria-hidden": "true" },
          h("strong", {}, round.kind || round.name),
          round.prize,
        ),
    );
  }
}

function confetti() {
  // Scattered, but alike in every view, so that no piece jumps as it falls.
  return Array.from({ length: CONFETTI }, (_, n) =>
    h("i", { "--across": (n * 0.618) % 1, "--late": (n * n * 0.137) % 1, ...teamColour(n) }),
  );
}

customElements.define("show-stage", ShowStage);
