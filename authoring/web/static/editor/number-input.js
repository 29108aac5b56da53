/** A field for numbers. It shows what is saved, or else is marked with what would work. */

import { h } from "../common/dom.js";
import { fieldOf } from "./controls.js";
import { outbox } from "./outbox.js";
import { t } from "./words.js";

/** @import { Props } from "../common/dom.js" */

/** @typedef {(typed: string) => {value: string} | {remedy: string}} Reader */

/** @type {Map<string, {typed: string, remedy?: string}>} What is typed and not saved, by field. */
const drafts = new Map();

/** Whether a field on the screen has something in it that is not saved. */
export function hasDrafts() {
  for (const name of drafts.keys()) {
    if (!document.getElementsByName(name).length) drafts.delete(name);
  }
  return drafts.size > 0;
}

/**
 * Makes a field that saves on Enter or when it is left, so that half a number is never saved.
 * Escape brings back the saved value.
 * @param {string} name No other field on the screen may have it.
 * @param {string} saved
 * @param {Reader} read
 * @param {(value: string) => unknown} save
 * @param {Props} [props]
 * @returns {{input: HTMLInputElement, remedy: string | undefined}}
 */
export function numberInput(name, saved, read, save, props = {}) {
  const draft = drafts.get(name);
  const redraw = () => outbox.dispatchEvent(new Event("change"));
  /** @param {Event} event */
  const oninput = (event) => {
    const typed = fieldOf(event).value;
    const result = read(typed);
    drafts.set(name, { typed, remedy: draft?.remedy && "remedy" in result ? result.remedy : "" });
    redraw();
  };
  const finish = () => {
    const typed = drafts.get(name)?.typed;
    if (typed === undefined) return;
    const result = read(typed);
    if ("remedy" in result) drafts.set(name, { typed, remedy: result.remedy });
    else drafts.delete(name);
    if ("value" in result && result.value !== saved) save(result.value);
    else redraw();
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key === "Enter") {
      // Or it would go on to press a button of any question that saving brings up.
      event.preventDefault();
      finish();
    } else if (event.key === "Escape" && drafts.delete(name)) redraw();
  };
  const input = h("input", {
    name,
    autocomplete: "off",
    inputmode: "numeric",
    ...props,
    ...(draft?.remedy && { "aria-invalid": "true" }),
    value: draft?.typed ?? saved,
    oninput,
    onblur: finish,
    onkeydown,
  });
  return { input, remedy: draft?.remedy };
}

/**
 * Gives the reader for a whole number within limits.
 * @param {readonly number[]} limits
 * @returns {Reader}
 */
export function wholeNumber([least, most]) {
  return (typed) => {
    const number = /^\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN;
    if (number >= least && number <= most) return { value: String(number) };
    return { remedy: t("type_whole_number", { least, most }) };
  };
}

/**
 * Gives the reader for millimetres within limits, with a decimal point or a decimal comma.
 * A length with "cm" after it is converted.
 * @param {readonly number[]} limits
 * @returns {Reader}
 */
export function millimetres([least, most]) {
  return (typed) => {
    const [, digits, cm] = /^(-?\d*[.,]?\d+)[.,]? *(?:mm|мм|(cm|см))?$/i.exec(typed.trim()) ?? [];
    const number = Math.round(Number(digits?.replace(",", ".")) * (cm ? 1000 : 100)) / 100;
    if (number >= least && number <= most) return { value: String(number) };
    return { remedy: t("type_length", { least, most }) };
  };
}

window.addEventListener("beforeunload", (event) => hasDrafts() && event.preventDefault());
