import { details, iconButton } from "./controls.js";
import { fill, h } from "./dom.js";
import { t } from "./words.js";

const SHOWN_MS = 6000;

/** The latest passing notice. One with details stays until it is closed. */
class NoticeList extends HTMLElement {
  /**
   * @param {string} text
   * @param {string[]} [more]
   */
  show(text, more = []) {
    const notice = h(
      "div",
      { class: "toast" },
      h("p", {}, text, ...details(more)),
      iconButton("close", t("close"), () => fill(this)),
    );
    fill(this, notice);
    // A modal dialog would cover it.
    (document.querySelector("dialog[open]") ?? document.body).append(this);
    if (!more.length) setTimeout(() => notice.remove(), SHOWN_MS);
  }
}

customElements.define("notice-list", NoticeList);

export const notices = new NoticeList();
notices.role = "status";
