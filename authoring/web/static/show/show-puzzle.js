/** The windows, in their frame of lamps. */

import { h, Part } from "./dom.js";

/** @extends {Part<import("./types.js").Puzzle>} */
class ShowPuzzle extends Part {
  /** @param {import("./types.js").Puzzle} puzzle */
  describe({ rows, turning, category, won }) {
    let number = 0;
    const spoken = rows.map((row) =>
      row.map((tile) => (tile === "" ? "_" : (tile ?? " "))).join(""),
    );
    const frame = {
      role: "img",
      "aria-label": `${category}: ${spoken.join(" ").trim()}`,
      "data-won": won,
      "--rows": rows.length,
      "--columns": Math.max(...rows.map((row) => row.length)),
    };
    const tiles = rows.map((row) =>
      h(
        "div.row",
        {},
        row.map((letter) => tile(letter, ++number, turning[number])),
      ),
    );
    return [h("div.frame", frame, h("div.lamps"), tiles)];
  }
}

/**
 * @param {string | null} letter
 * @param {number} number
 * @param {[number, number] | undefined} times
 */
function tile(letter, number, times) {
  const state = letter === null ? "unused" : times ? "turning" : letter ? "open" : "closed";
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
