import { button, icon } from "./controls.js";
import { h } from "./dom.js";
import { capitalised } from "./words.js";

/**
 * What is wrong with a puzzle, and its remedy: as buttons, where there are any.
 * @param {import("./types.js").Problem} problem
 * @param {(button: string) => unknown} [fix]
 */
export function problemNote({ error, code, message, remedy, fixes = [] }, fix) {
  return h(
    "div",
    { class: `note ${error ? "error" : "warning"}`, "data-code": code },
    icon("warning"),
    h("span", {}, capitalised(message), " ", remedy && h("em", {}, capitalised(remedy))),
    ...(fix ? fixes.map((label) => button(label, () => fix(label), { class: "small" })) : []),
  );
}
