import { h, redraw } from "./dom.js";
import { t } from "./words.js";

/**
 * A window is " " if it is unused, and "" if its letter is hidden.
 * @param {string[][]} rows
 */
export function tiles(rows) {
  const tile = (/** @type {string} */ letter) =>
    h("span", { class: letter === " " ? "tile" : "tile used" }, letter.trim());
  const grid = h("span", { class: "tiles" }, ...rows.map((row) => h("span", {}, ...row.map(tile))));
  grid.style.setProperty("--columns", String(Math.max(...rows.map((row) => row.length))));
  return grid;
}

/** The selected puzzle on its board, in the set's theme. */
export class PuzzleBoard extends HTMLElement {
  /** @param {import("./types.js").View} view */
  update({ board, theme }) {
    this.hidden = !board;
    if (!board || !theme) return;
    redraw(this, [board, theme], () => {
      for (const role of ["main", "accent", "tile", "blank"]) {
        this.style.setProperty(`--theme-${role}`, theme.colours[role]);
        this.style.setProperty(`--on-${role}`, theme.on[role]);
      }
      this.role = "img";
      const lines = board.rows.map((row) => row.join("").trim()).filter(Boolean);
      this.ariaLabel = `${t("board")}: ${lines.join(" / ")}`;
      return [
        h("small", {}, t("puzzle_number", { number: board.number })),
        tiles(board.rows),
        board.fits
          ? h("strong", { class: "ribbon" }, board.category)
          : h("strong", { class: "ribbon misfit" }, t("too_long")),
        h("p", {}, board.hint),
      ];
    });
  }
}

customElements.define("puzzle-board", PuzzleBoard);
