/** What keys, pasting and the drag handle do in the rows. */

import { act } from "./commands.js";
import { drag } from "./dragging.js";
import { link } from "./link.js";
import { FIELDS, PuzzleRow } from "./puzzle-row.js";

/** @import { PuzzleList } from "./puzzle-list.js" */

/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowUp: -1, ArrowDown: 1 };

/**
 * Listens on the list for the events of all its rows.
 * @param {PuzzleList} list
 */
export function listenToRows(list) {
  /**
   * @template {keyof HTMLElementEventMap} Kind
   * @param {Kind} kind
   * @param {(event: HTMLElementEventMap[Kind], row: PuzzleRow, list: PuzzleList) => unknown} handle
   */
  const on = (kind, handle) =>
    list.addEventListener(kind, (event) => {
      const row = /** @type {Element} */ (event.target).closest("puzzle-row");
      if (row instanceof PuzzleRow) handle(event, row, list);
    });
  on("focusin", (_, row) => select(row, list));
  on("keydown", handleKey);
  on("paste", pasteList);
  on("pointerdown", startDrag);
}

/**
 * Marks a row as selected, and has Python put it on the board.
 * @param {PuzzleRow} row
 * @param {PuzzleList} list
 */
function select(row, list) {
  list.querySelector(".selected")?.classList.remove("selected");
  row.classList.add("selected");
  link.send({ do: "select_row", row: row.rowId });
}

/**
 * @param {PointerEvent} event
 * @param {PuzzleRow} row
 * @param {PuzzleList} list
 */
function startDrag(event, row, list) {
  const isOnHandle = /** @type {Element} */ (event.target).closest("[name=grip]");
  if (event.button || !isOnHandle) return;
  drag(event, row, list, (to) => act({ do: "move_row", row: row.rowId, to }));
}

/**
 * Moves between the rows, or moves, adds or removes one, as the key asks.
 * @param {KeyboardEvent} event
 * @param {PuzzleRow} row
 * @param {PuzzleList} list
 */
async function handleKey(event, row, list) {
  if (event.isComposing) return;
  const target = /** @type {HTMLInputElement} */ (event.target);
  const field = FIELDS.find((name) => row.fields[name] === target);
  const step = ARROW_STEPS[event.key];
  const isEmpty = !row.fields.text.value && !row.fields.hint.value && !target.readOnly;
  if (step && (event.altKey || target.name === "grip")) {
    event.preventDefault();
    if (!row.isBlank) await act({ do: "move_row", row: row.rowId, by: step });
    row.scrollIntoView({ block: "nearest" });
  } else if (field && step) {
    event.preventDefault();
    list.goTo(row.index + step, field);
  } else if (field && event.key === "Enter") {
    const addsRow = (event.ctrlKey || event.metaKey) && !row.isBlank;
    if (addsRow) list.sendAndFollow({ do: "insert_row", row: row.rowId });
    else list.goTo(field === "category" && isEmpty ? row.index : row.index + 1);
  } else if (field === "text" && event.key === "Backspace" && isEmpty) {
    if (event.repeat || row.isBlank) return;
    event.preventDefault();
    const removed = await act({ do: "remove_row", row: row.rowId });
    if (removed) list.goTo(Math.max(0, removed.index - 1));
  }
}

/**
 * Adds several pasted lines, or a spreadsheet's cells, as puzzles after the row.
 * @param {ClipboardEvent} event
 * @param {PuzzleRow} row
 */
function pasteList(event, row) {
  const content = event.clipboardData?.getData("text/plain") ?? "";
  if (!/[\n\r\t]/.test(content.trim())) return;
  event.preventDefault();
  const [after, category] = [row.isBlank ? null : row.rowId, row.fields.category.value];
  act({ do: "read_list", content, adds: true, pasted: true, after, category });
}
