/** What keys, pasting and the drag handle do in the rows. */

import { addPictures, picturesIn } from "./adding-pictures.js";
import { act } from "./commands.js";
import { button } from "./controls.js";
import { drag } from "./dragging.js";
import { link } from "./link.js";
import { notices } from "./notice-list.js";
import { FIELDS, PuzzleRow } from "./puzzle-row.js";
import { t } from "./words.js";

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
  on("paste", paste);
  on("pointerdown", startDrag);
  // A phone opens no keyboard for a hidden puzzle, so a tap is all that there is to answer.
  on("click", explainIfHidden);
}

/**
 * Says why a hidden puzzle's field cannot be changed, and offers to show the answers.
 * @param {Event} event
 */
function explainIfHidden({ target }) {
  if (!(target instanceof HTMLInputElement && target.readOnly)) return;
  const show = button(t("show_answers"), () => act({ do: "hide_answers", hidden: false }));
  notices.show(t("hidden_cannot_change"), [], show);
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
 * Moves between the rows, or moves or adds one, as the key asks.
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
    event.preventDefault();
    if (addsRow) list.sendAndFollow({ do: "insert_row", row: row.rowId });
    else if (field === "category" && isEmpty) list.goTo(row.index);
    // A new puzzle starts with its answer, whichever column the last one ended in.
    else list.goTo(row.index + 1, list.isBlankAt(row.index + 1) ? "text" : field);
  } else if (/^(.|Backspace|Delete)$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
    explainIfHidden(event);
  }
}

/**
 * Adds a pasted picture to the row, a column to the hints, or any other lines as puzzles.
 * @param {ClipboardEvent} event
 * @param {PuzzleRow} row
 */
function paste(event, row) {
  const content = event.clipboardData?.getData("text/plain") ?? "";
  const pictures = picturesIn(event.clipboardData);
  // A spreadsheet also copies its cells as a picture. A file manager adds the files' names.
  const isOnlyNames = pictures.every((file) => content.includes(file.name));
  if (pictures.length && (!content.trim() || isOnlyNames)) {
    event.preventDefault();
    addPictures(pictures, row);
    return;
  }
  if (!/[\n\r\t]/.test(content.trim())) {
    explainIfHidden(event);
    return;
  }
  event.preventDefault();
  if (event.target === row.fields.hint && !content.includes("\t")) {
    if (row.isBlank) row.send();
    const lines = content
      .trimEnd()
      .split(/\r\n?|\n/)
      .map((line) => line.slice(0, link.limits.text_length));
    act({ do: "paste_hints", row: row.rowId, lines });
    return;
  }
  const [after, category] = [row.isBlank ? null : row.rowId, row.fields.category.value];
  act({ do: "read_list", content, adds: true, pasted: true, after, category });
}
