/** The question before a change that spoils printed sheets. */

import { h } from "../common/dom.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/**
 * Ask whether to make a change that spoils printed sheets, and return the choice; null for Cancel.
 * @param {import("./protocol.js").Question} question
 * @returns {Promise<"change_anyway" | "alternative" | null>}
 */
export function askToConfirm({ question, alternative }) {
  const dialog = h("dialog", { role: "alertdialog", "aria-labelledby": "question" });
  dialog.append(
    h("p", { id: "question" }, icon("print"), question),
    h(
      "div.buttons.end",
      {},
      button(t("cancel"), () => dialog.close(""), { autofocus: true }),
      alternative && button(alternative, () => dialog.close("alternative")),
      button(t("change_anyway"), () => dialog.close("change_anyway"), { class: "main" }),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      const answer = dialog.returnValue;
      resolve(answer === "change_anyway" || answer === "alternative" ? answer : null);
    });
  });
}
