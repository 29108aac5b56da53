/** What keys, pasting and the grip do in the rows. */

import { link } from "../common/link.js";
import { act } from "./commands.js";
import { drag } from "./dragging.js";

/** @typedef {import("./puzzle-list.js").PuzzleList} PuzzleList */
/** @typedef {import("./puzzle-row.js").PuzzleRow} PuzzleRow */

/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** @param {PuzzleList} list */
export function listenToRows(list) {
  /**
   * @template {keyof HTMLElementEventMap} Kind
   * @param {Kind} kind
   * @param {(event: HTMLElementEventMap[Kind], row: PuzzleRow, list: PuzzleList) => unknown} use
   */
  const on = (kind, use) =>
    list.addEventListener(kind, (event) => {
      const row = /** @type {Element} */ (event.target).closest("puzzle-row");
      if (row) use(event, /** @type {PuzzleRow} */ (row), list);
    });
  on("focusin", select);
  on("keydown", press);
  on("paste", paste);
  on("pointerdown", (event, row) => {
    if (event.button || !(/** @type {Element} */ (event.target).closest("[name=grip]"))) return;
    drag(event, row, list, (to) => act({ do: "move", row: row.key, to }));
  });
}

/**
 * @param {FocusEvent} _
 * @param {PuzzleRow} row
 * @param {PuzzleList} list
 */
function select(_, row, list) {
  list.querySelector(".selected")?.classList.remove("selected");
  row.classList.add("selected");
  link.send({ do: "look", row: row.key });
}

/**
 * @param {KeyboardEvent} event
 * @param {PuzzleRow} row
 * @param {PuzzleList} list
 */
async function press(event, row, list) {
  if (event.isComposing) return;
  const target = /** @type {HTMLInputElement} */ (event.target);
  const [field, step] = [row.fields.indexOf(target), STEPS[event.key]];
  const isEmpty = !row.fields[1].value && !row.fields[2].value && !target.readOnly;
  if (step && (event.altKey || target.name === "grip")) {
    event.preventDefault();
    if (!row.blank) await act({ do: "move", row: row.key, by: step });
    row.scrollIntoView({ block: "nearest" });
  } else if (field >= 0 && step) {
    event.preventDefault();
    list.goTo(row.index + step, field);
  } else if (field >= 0 && event.key === "Enter") {
    if ((event.ctrlKey || event.metaKey) && !row.blank)
      list.command({ do: "insert", row: row.key });
    else list.goTo(field === 0 && isEmpty ? row.index : row.index + 1);
  } else if (field === 1 && event.key === "Backspace" && isEmpty && !event.repeat && !row.blank) {
    event.preventDefault();
    const removed = await act({ do: "remove", row: row.key });
    if (removed) list.goTo(Math.max(0, removed.index - 1));
  }
}

/**
 * Several lines, or a spreadsheet's cells, are a list.
 * @param {ClipboardEvent} event
 * @param {PuzzleRow} row
 */
function paste(event, row) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!/[\n\r\t]/.test(text.trim())) return;
  event.preventDefault();
  const after = row.blank ? null : row.key;
  act({ do: "read", text, adds: true, pasted: true, after, category: row.fields[0].value });
}
