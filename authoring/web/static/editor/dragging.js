/** Reordering rows with a mouse, a pen or a finger. */

import { PuzzleRow } from "./puzzle-row.js";

/** Within this many pixels of the list's top or bottom, dragging scrolls it. */
const EDGE = 48;
const AIM_EVERY_MS = 30;

/**
 * Follows the pointer until it is released, and then calls `move` with the row's new index.
 * @param {PointerEvent} start On the row's drag handle.
 * @param {PuzzleRow} row
 * @param {HTMLElement} scroller
 * @param {(to: number) => unknown} move
 */
export function drag(start, row, scroller, move) {
  const ended = new AbortController();
  const options = { signal: ended.signal };
  /** @type {PuzzleRow | undefined} */
  let target;
  let { clientY } = start;
  const aim = () => {
    const box = scroller.getBoundingClientRect();
    const y = Math.max(box.top + EDGE, Math.min(clientY, box.bottom - EDGE / 2));
    scroller.scrollTop += (clientY - y) / 4;
    const under = document.elementFromPoint(start.clientX, y)?.closest("puzzle-row");
    if (!(under instanceof PuzzleRow) || under.isBlank) return;
    target?.removeAttribute("data-drop");
    target = under;
    if (under !== row) under.dataset.drop = under.index < row.index ? "above" : "below";
  };
  const timer = setInterval(aim, AIM_EVERY_MS);
  const end = (/** @type {boolean} */ dropped) => {
    if (dropped) aim();
    ended.abort();
    clearInterval(timer);
    row.classList.remove("dragged");
    target?.removeAttribute("data-drop");
    if (dropped && target && target !== row) move(target.index);
  };
  const follow = (/** @type {PointerEvent} */ event) => {
    clientY = event.clientY;
  };
  row.classList.add("dragged");
  addEventListener("pointermove", follow, options);
  addEventListener("pointerup", () => end(true), options);
  addEventListener("pointercancel", () => end(false), options);
  addEventListener("keydown", (event) => event.key === "Escape" && end(false), options);
}
