/** Undo and redo, by button or by key. */

import { act } from "./commands.js";
import { holdingKeys } from "./held-keys.js";
import { outbox } from "./outbox.js";

/**
 * Undoes or redoes a step, after sending all that was typed. Keys wait until its result shows.
 * @param {"undo" | "redo"} which
 */
export function undoOrRedo(which) {
  outbox.flush();
  return holdingKeys(async () => {
    await act({ do: which });
    await outbox.when((file) => file.is_settled);
  });
}

/**
 * Makes Ctrl+Z and Ctrl+Y undo and redo. Fields outside the rows keep the browser's own undo.
 * @param {KeyboardEvent} event
 */
export function handleUndoKeys(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // On a Greek or Cyrillic keyboard, the key's place counts instead of its letter.
  const key = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
  const target = /** @type {Element} */ (event.target);
  const isTextField = target.matches("textarea, input:not([type=checkbox], [type=radio])");
  if (!/^[yz]$/i.test(key) || target.closest("dialog")) return;
  if (isTextField && !target.closest("puzzle-row")) return;
  event.preventDefault();
  undoOrRedo(key.toLowerCase() === "z" && !event.shiftKey ? "undo" : "redo");
}
