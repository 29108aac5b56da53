/** All that the room sees and hears. */

import "./show-drawing.js";
import "./show-finale.js";
import "./show-teams.js";
import "./show-title.js";
import "./show-wheel.js";
import { h, Part } from "../common/dom.js";
import { teamColour } from "./page.js";
import { part } from "./part.js";
import { boardAndPicture, captionAndClock, categorySign, hintLine, qrCode } from "./pieces.js";
import { play } from "./sounds.js";
import { mute } from "./synth.js";

/** @import { AlphabetLetter, BoardView, Cue, GameScene, ScreenView } from "./protocol.js" */
/** @typedef {BoardView | ScreenView} Stage */

const CONFETTI_PIECES = 70;

/** @extends {Part<Stage>} */
class ShowStage extends Part {
  /** @type {Stage | undefined} */
  #previous;
  /** @type {Cue | undefined} The last cue that this page has played. */
  #cue;

  /** @param {Stage} stage */
  update(stage) {
    const { cue } = stage;
    mute(stage.muted);
    // A cue from before this page was loaded is not played again.
    if (cue && this.#previous && cue.number !== this.#previous.cue?.number) {
      this.#cue = cue;
      if (cue.sound) play(cue.sound, cue.times);
    }
    this.#previous = stage;
    super.update(stage);
  }

  /** @param {Stage} stage */
  describe(stage) {
    const { scene, scenery, invitation, prize } = stage;
    const isCelebrating =
      prize || scene.kind === "finale" || (scene.kind === "game" && scene.puzzle.won);
    return [
      part("show-drawing", scenery.backdrop, { class: "backdrop" }),
      scene.kind !== "game" && part("show-drawing", scenery.garland, { class: "garland" }),
      scene.kind === "title" && part("show-title", stage),
      scene.kind === "finale" && part("show-finale", scene),
      scene.kind === "game" &&
        h("div.middle", {}, this.#floor(stage, scene), invitation && qrCode(invitation)),
      scene.kind === "game" && captionAndClock(scene),
      scene.kind !== "finale" && part("show-teams", scene.teams),
      prize && prizeMoment(prize),
      h("div.flash", { key: this.#cue?.number, "data-cue": this.#cue?.sound }),
      isCelebrating && h("div.confetti", { key: scene.kind }, confetti()),
    ];
  }

  /**
   * Makes the middle of the screen during a round: the puzzle, the alphabet and the wheel.
   * @param {Stage} stage
   * @param {GameScene} scene
   */
  #floor({ spin, wheel, alphabet, puzzle_picture }, { round, puzzle, style }) {
    return h(
      "div.floor",
      { "data-dimmed": spin?.raised },
      h(
        "header",
        {},
        h("p", {}, round.name, round.kind && ` · ${round.kind}`),
        categorySign(puzzle),
        h("p", {}, round.prize),
      ),
      boardAndPicture(puzzle, puzzle_picture, { key: round.name }),
      hintLine(puzzle),
      h("ul.alphabet", { "--count": alphabet.length }, alphabet.map(alphabetLetter)),
      spin && part("show-wheel", { wheel, spin }),
      this.#cue?.sound === "round" &&
        style === "turns" &&
        h(
          "p.curtain.plate",
          { "aria-hidden": "true" },
          h("strong", {}, round.kind || round.name),
          round.prize,
        ),
    );
  }
}

/**
 * Makes the announcement of a prize, which fills the screen.
 * @param {import("./protocol.js").PrizeMoment} moment
 */
function prizeMoment({ heading, prize, seat }) {
  return h(
    "div.prize-moment",
    teamColour(seat),
    h("div.gift"),
    h("p", { "--length": heading.length }, heading),
    h("h2.plate", { dir: "auto", "--length": prize.length }, prize),
  );
}

/**
 * Makes a letter in the row under the board.
 * @param {AlphabetLetter} entry
 */
function alphabetLetter({ letter, called, picked }) {
  return h("li", { class: picked ? "picked" : called && "called" }, letter);
}

/** Makes the pieces of confetti. They are the same each time, so that none jumps as it falls. */
function confetti() {
  return Array.from({ length: CONFETTI_PIECES }, (_, index) =>
    h("i", {
      "--across": (index * 0.618) % 1,
      "--late": (index * index * 0.137) % 1,
      ...teamColour(index),
    }),
  );
}

customElements.define("show-stage", ShowStage);
