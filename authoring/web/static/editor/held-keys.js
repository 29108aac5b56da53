/** Keeps the keys, and the clicks among them, that come while the cursor is on its way to a row. */

/** @type {(() => void)[]} Each does what one key or click would have done. */
const held = [];
let waiting = 0;

const EDITING_KEYS = new Set(["Enter", "Backspace", "Tab", "ArrowUp", "ArrowDown"]);

/**
 * Holds back what is typed until some work is done, and then types it where the cursor is.
 * @param {() => Promise<unknown>} work
 */
export async function holdingKeys(work) {
  waiting++;
  try {
    await work();
  } finally {
    waiting--;
    // A key that is typed again may itself start such work.
    while (!waiting && held.length) held.shift()?.();
  }
}

/** Whether keys are being held back, since the user has just asked for a change to the rows. */
export function isHoldingKeys() {
  return waiting > 0;
}

/**
 * Holds back a key that is typed in the rows while the cursor is on its way.
 * @param {KeyboardEvent} event
 */
function hold(event) {
  if (
    !waiting ||
    !(/** @type {Element} */ (event.target).closest("puzzle-row, body:not(:focus-within)"))
  )
    return;
  const isOurs = isCommand(event) ? /^[yz]$/i.test(event.key) : event.key.length === 1;
  if (!isOurs && !EDITING_KEYS.has(event.key)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  held.push(() => press(event));
}

/**
 * Makes a click in a field wait its turn, so that only the keys after it are typed there.
 * @param {MouseEvent} event
 */
function holdFocus(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (!waiting || event.defaultPrevented || target.closest("dialog")) return;
  const isField = target.matches("write-screen input");
  if (isField || held.length) event.preventDefault();
  if (isField) held.push(() => target.focus());
}

/**
 * Makes a row's button wait for the keys before it, since it may move the cursor.
 * @param {MouseEvent} event
 */
function holdClick(event) {
  const button = /** @type {Element} */ (event.target).closest("puzzle-row button");
  if (!waiting || !held.length || !(button instanceof HTMLElement)) return;
  event.stopPropagation();
  held.push(() => button.isConnected && button.click());
}

/**
 * Whether Ctrl or ⌘ is down. Windows reports AltGr, which types letters, as Ctrl with Alt.
 * @param {KeyboardEvent} event
 */
function isCommand(event) {
  return (event.ctrlKey || event.metaKey) && !event.altKey;
}

/**
 * Does what a key would have done, in the field that now has the cursor.
 * @param {KeyboardEvent} event
 */
function press(event) {
  const field = document.activeElement;
  if (!field?.dispatchEvent(new KeyboardEvent("keydown", event)) || isCommand(event)) return;
  if (event.key.length === 1) document.execCommand("insertText", false, event.key);
  else if (event.key === "Backspace") document.execCommand("delete");
  else if (event.key === "Tab") {
    const next = event.shiftKey ? field.previousElementSibling : field.nextElementSibling;
    if (next instanceof HTMLInputElement) next.focus();
  }
}

window.addEventListener("keydown", hold, { capture: true });
// These come after the document's own listeners, which drop the second half of a double click.
document.documentElement.addEventListener("mousedown", holdFocus, { capture: true });
document.documentElement.addEventListener("click", holdClick, { capture: true });
