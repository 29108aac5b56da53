/** The puzzle's squares, in their frame of lamps. */

import { h, Part } from "../common/dom.js";

/** @import { PuzzleView } from "./protocol.js" */

/** @extends {Part<PuzzleView>} */
class ShowPuzzle extends Part {
  /** @param {PuzzleView} puzzle */
  describe({ rows, turning, category, won }) {
    const frame = {
      role: "img",
      "aria-label": `${category}: ${asText(rows)}`,
      "data-won": won,
      "--rows": rows.length,
      "--columns": Math.max(...rows.map((row) => row.length)),
    };
    let number = 0;
    const drawnRows = rows.map((row) => {
      const squares = row.map((letter) => {
        number += 1;
        return square(letter, number, turning[number]);
      });
      return h("div.row", {}, squares);
    });
    return [h("div.frame", frame, h("div.lamps"), drawnRows)];
  }
}

/**
 * Gives the board as one line for a screen reader, with _ for a hidden letter.
 * @param {PuzzleView["rows"]} rows
 */
function asText(rows) {
  const lines = rows.map((row) => row.map((letter) => (letter ?? " ") || "_").join(""));
  return lines.join(" ").trim();
}

/**
 * Makes one square.
 * @param {string | null} letter Null if the square is unused, and empty if its letter is hidden.
 * @param {number} number
 * @param {[number, number] | undefined} times When it lights up and turns, if it is opening.
 */
function square(letter, number, times) {
  let state = letter ? "open" : "closed";
  if (letter === null) state = "unused";
  else if (times) state = "turning";
  return h(
    "div.tile",
    {
      class: state,
      "data-number": number,
      "--number": number,
      "--lights": times && `${times[0]}s`,
      "--turns": times && `${times[1]}s`,
    },
    h("span", {}, letter),
  );
}

customElements.define("show-puzzle", ShowPuzzle);
