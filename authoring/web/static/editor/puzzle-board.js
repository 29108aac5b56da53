/** A puzzle on its board. */

import { draw, h } from "../common/dom.js";
import { applyTheme } from "../common/theme.js";
import { hasChanged } from "./changed.js";
import { thumbnail } from "./thumbnails.js";
import { t } from "./words.js";

/**
 * Draws a board's squares. One is null if it is unused, and "" if its letter is hidden.
 * @param {(string | null)[][]} rows
 */
export function tiles(rows) {
  const tile = (/** @type {string | null} */ letter) =>
    h("span.tile", { class: letter !== null && "used" }, letter);
  const columns = Math.max(...rows.map((row) => row.length));
  const lines = rows.map((row) => h("span", {}, row.map(tile)));
  return h("span.tiles", { "--columns": columns }, lines);
}

/** Shows the selected puzzle on its board, in the set's theme. */
export class PuzzleBoard extends HTMLElement {
  /** @type {unknown} */
  #theme;

  /** @param {import("./protocol.js").WriteView} view */
  update({ board, theme }) {
    if (this.hidden === Boolean(board)) this.hidden = !board;
    if (!board || !theme || !hasChanged(this, [board, theme])) return;
    if (theme !== this.#theme) applyTheme(this, theme);
    this.#theme = theme;
    const lines = board.rows.map((row) => row.map((letter) => letter ?? " ").join(""));
    const words = lines.map((line) => line.trim()).filter(Boolean);
    this.role = "img";
    this.ariaLabel = `${t("board")}: ${words.join(" / ")}`;
    draw(this, [
      h("small", {}, t("puzzle_number", { number: board.number })),
      tiles(board.rows),
      board.fits
        ? h("strong.ribbon", { dir: "auto" }, board.category)
        : h("strong.ribbon.misfit", {}, t("too_long")),
      h("p", { dir: "auto" }, board.hint),
      board.picture && thumbnail(board.picture),
    ]);
  }
}

customElements.define("puzzle-board", PuzzleBoard);
