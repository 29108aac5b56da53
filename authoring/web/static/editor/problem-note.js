/** The note under a puzzle that has a problem. */

import { h } from "../common/dom.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";
import { capitalised } from "./words.js";

/**
 * Says what is wrong with a puzzle and what to do, with a button for each fix if `applyFix` is given.
 * @param {import("./protocol.js").ProblemView} problem
 * @param {(fix: import("./protocol.js").FixView) => unknown} [applyFix]
 */
export function problemNote({ is_error, code, message, remedy, fixes }, applyFix) {
  return h(
    "div.note",
    { class: is_error ? "error" : "warning", "data-code": code },
    icon("warning"),
    h("span", {}, capitalised(message), " ", remedy && h("em", {}, capitalised(remedy))),
    applyFix && fixes.map((fix) => button(fix.label, () => applyFix(fix), { class: "small" })),
  );
}
