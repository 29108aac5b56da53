/** Passing notices at the bottom of the page. */

import { fill, h } from "../common/dom.js";
import { details, iconButton } from "./controls.js";
import { t } from "./words.js";

const SHOWN_MS = 6000;

/** Shows the latest notice. */
class NoticeList extends HTMLElement {
  #hasButton = false;

  /**
   * Shows a notice for a moment or, if it has details, until it is closed.
   * @param {string} text
   * @param {string[]} [reasons]
   * @param {HTMLElement} [action] A button, such as Undo.
   */
  show(text, reasons = [], action) {
    const close = iconButton("close", t("close"), () => notice.remove());
    const notice = h("div.toast", {}, h("p", {}, text, details(reasons)), action, close);
    action?.addEventListener("click", () => notice.remove());
    this.#hasButton = Boolean(action);
    fill(this, notice);
    // A modal dialog would cover it.
    (document.querySelector("dialog[open]") ?? document.body).append(this);
    if (!reasons.length) setTimeout(() => notice.remove(), action ? 2 * SHOWN_MS : SHOWN_MS);
  }

  /**
   * Removes the notice, if it is still the one with this text.
   * @param {string} text
   */
  withdraw(text) {
    if (this.querySelector("p")?.textContent === text) fill(this);
  }

  /** Removes a notice that has a button, since its Undo would now take back something else. */
  withdrawButton() {
    if (this.#hasButton) fill(this);
    this.#hasButton = false;
  }
}

customElements.define("notice-list", NoticeList);

export const notices = new NoticeList();
notices.role = "status";
document.addEventListener("input", () => notices.withdrawButton());
