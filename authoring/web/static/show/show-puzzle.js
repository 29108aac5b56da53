/** The puzzle's squares, in their frame of lamps. */

import { h, Part } from "../common/dom.js";

/** @import { PuzzleView } from "./protocol.js" */

/** @extends {Part<PuzzleView>} */
class ShowPuzzle extends Part {
  /** @param {PuzzleView} puzzle */
  describe({ rows, turning, category, won }) {
    let number = 0;
    const squares = rows.map((row) => row.map((letter) => ({ letter, number: ++number })));
    // A host with a cardboard frame needs every window in its place.
    const shown = this.classList.contains("numbered") ? squares : cropped(squares);
    const frame = {
      role: "img",
      "aria-label": `${category}: ${asText(rows)}`,
      "data-won": won,
      "--rows": shown.length,
      "--columns": Math.max(...shown.map((row) => row.length)),
    };
    const drawnRows = shown.map((row) =>
      h(
        "div.row",
        {},
        row.map(({ letter, number }) => square(letter, number, turning[number])),
      ),
    );
    return [h("div.frame", frame, h("div.lamps"), drawnRows)];
  }
}

/**
 * Gives only the rows and columns that the puzzle uses, so that its letters can be large.
 * @param {{letter: string | null, number: number}[][]} rows Shorter ones are centred.
 */
function cropped(rows) {
  const width = Math.max(...rows.map((row) => row.length));
  const usedRows = rows.filter((row) => row.some(({ letter }) => letter !== null));
  const grid = usedRows.map((row) => {
    const indent = Math.floor((width - row.length) / 2);
    return Array.from(
      { length: width },
      (_, at) => row[at - indent] ?? { letter: null, number: 0 },
    );
  });
  const isUsed = grid[0].map((_, column) => grid.some((row) => row[column].letter !== null));
  return grid.map((row) => row.slice(isUsed.indexOf(true), isUsed.lastIndexOf(true) + 1));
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
