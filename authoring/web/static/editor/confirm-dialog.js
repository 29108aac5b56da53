import { button, icon } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** Asks before a change that spoils printed sheets. */
export class ConfirmDialog extends HTMLElement {
  /**
   * @param {string} question
   * @param {string} [otherwise] A third way.
   * @returns {Promise<string>} "sure", "otherwise" or nothing.
   */
  ask(question, otherwise) {
    const dialog = h(
      "dialog",
      { role: "alertdialog", "aria-labelledby": "question" },
      h("p", { id: "question" }, icon("print"), question),
    );
    const buttons = [
      button(t("cancel"), () => dialog.close(""), { autofocus: true }),
      otherwise && button(otherwise, () => dialog.close("otherwise")),
      button(t("change_anyway"), () => dialog.close("sure"), { class: "main" }),
    ];
    dialog.append(h("div", { class: "buttons end" }, ...buttons));
    this.append(dialog);
    document.body.append(this);
    dialog.showModal();
    return new Promise((resolve) => {
      dialog.addEventListener("close", () => {
        this.remove();
        resolve(dialog.returnValue);
      });
    });
  }
}

customElements.define("confirm-dialog", ConfirmDialog);
