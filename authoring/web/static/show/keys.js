/** Lets the keyboard press the buttons, whatever its layout. */

import { h } from "../common/dom.js";

const DOUBLE_PRESS_MS = 350;
let lastPress = { key: "", time: -Infinity };

/** A dead key only makes its letter inside a field, so this unseen one takes the next key. */
const composer = h("input.composer", {
  "aria-hidden": "true",
  tabindex: -1,
  oninput: (/** @type {InputEvent} */ event) => event.isComposing || finishComposing(),
  oncompositionend: finishComposing,
  onblur: () => composer.remove(),
});

/** Presses the button for the letter that a dead key and the key after it have made. */
function finishComposing() {
  const typed = composer.value.normalize();
  composer.value = "";
  composer.blur();
  if (typed) buttonForKey(typed)?.click();
}

/**
 * Tells whether a key is meant for the field or button that has the focus.
 * @param {KeyboardEvent} event
 */
function isForFocusedElement({ target, key }) {
  if (target instanceof HTMLInputElement && target.matches(".answer input")) {
    if (key === "ArrowUp" || key === "ArrowDown") return false;
    // One Backspace too many, while deleting an answer, must not undo a move.
    if (key === "Backspace") return target.dataset.used !== undefined;
    // No answer begins with these, so in an empty field they keep their buttons.
    return Boolean(target.value) || !/^(Arrow.+|End|[!,?*#/@.])$/.test(key);
  }
  if (!(target instanceof Element)) return false;
  const activates = key === " " || key === "Enter";
  return (
    target.matches("input, select, textarea") || (activates && target.matches("button, summary"))
  );
}

/**
 * Tells whether a key is a browser's shortcut. AltGr, and Option on a Mac, type characters instead.
 * @param {KeyboardEvent} event
 */
function isShortcut({ key, metaKey, ctrlKey, altKey }) {
  const isPlainKey = key !== "Dead" && /^(\w+| )$/.test(key);
  return metaKey || (ctrlKey && !altKey) || (altKey && !ctrlKey && isPlainKey);
}

/**
 * Finds the button that a key presses, in either case.
 * @param {string} key
 */
function buttonForKey(key) {
  const lower = (/** @type {string} */ text) =>
    text.toLocaleLowerCase(document.documentElement.lang);
  const buttons = [...document.querySelectorAll("button")];
  const withKey = (/** @type {string} */ wanted) =>
    buttons.find(({ dataset }) => dataset.keys?.split("\n").map(lower).includes(lower(wanted)));
  // A letter with an accent that the language does not use calls its plain letter.
  return withKey(key) ?? withKey(key.normalize("NFD").replace(/\p{M}/gu, ""));
}

/**
 * Finds the button for a key press. A team's key goes by its place, since AZERTY's top row types
 * other signs, but Shift or AltGr may make another button's sign of it.
 * @param {KeyboardEvent} event
 */
function buttonFor(event) {
  const { key, code } = event;
  const isModified = event.shiftKey || event.altKey || event.getModifierState("AltGraph");
  const inThatPlace = [...document.querySelectorAll("button")].find(
    ({ dataset }) => code && dataset.code === code,
  );
  return isModified ? (buttonForKey(key) ?? inThatPlace) : (inThatPlace ?? buttonForKey(key));
}

document.addEventListener("keydown", (event) => {
  const { key, timeStamp: time } = event;
  const isSecond = key === lastPress.key && time - lastPress.time < DOUBLE_PRESS_MS;
  lastPress = { key, time };
  if (isShortcut(event) || document.querySelector("dialog[open]")) return;
  if (isForFocusedElement(event)) return;
  const pressed = buttonFor(event);
  if (pressed) event.preventDefault();
  if (pressed && !event.repeat && !isSecond) pressed.click();
  if (!pressed && key === "Dead") {
    document.documentElement.append(composer);
    composer.focus();
  }
});
