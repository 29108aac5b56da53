/** Passing notices at the bottom of the page. */

import { fill, h } from "../common/dom.js";
import { details, iconButton } from "./controls.js";
import { t } from "./words.js";

const SHOWN_MS = 6000;

/** Shows the latest notice. */
class NoticeList extends HTMLElement {
  /**
   * Shows a notice for a moment or, if it has details, until it is closed.
   * @param {string} text
   * @param {string[]} [reasons]
   */
  show(text, reasons = []) {
    const close = iconButton("close", t("close"), () => fill(this));
    const notice = h("div.toast", {}, h("p", {}, text, details(reasons)), close);
    fill(this, notice);
    // A modal dialog would cover it.
    (document.querySelector("dialog[open]") ?? document.body).append(this);
    if (!reasons.length) setTimeout(() => notice.remove(), SHOWN_MS);
  }
}

customElements.define("notice-list", NoticeList);

export const notices = new NoticeList();
notices.role = "status";
