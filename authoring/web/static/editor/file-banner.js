import { link } from "../common/link.js";
import { act } from "./commands.js";
import { button, callout, details } from "./controls.js";
import { h, redraw } from "./dom.js";
import { t } from "./words.js";

/** Why the work is not being saved. It is no dialog, since it may come in the middle of a word. */
export class FileBanner extends HTMLElement {
  connectedCallback() {
    this.role = "alert";
  }

  /** @param {import("./types.js").View} view */
  update({ file, screen }) {
    const lost = link.status !== "open";
    const own = screen === "home" ? null : file;
    const source = [lost, link.kept === "nowhere", own?.conflict, own?.trouble, !own?.revision];
    redraw(this, source, () => {
      if (lost) return [callout("warning", h("p", {}, t("lost")))];
      if (own && !own.revision && (own.conflict || own.trouble.length)) {
        return [callout("error", h("p", {}, t("cannot_open"), ...details(own.trouble)))];
      }
      if (own?.conflict) return [choice(own.conflict)];
      if (own?.trouble.length) return [rescue(t("cannot_save"), own.trouble)];
      if (link.kept !== "nowhere") return [];
      return [own ? rescue(t("kept_nowhere"), []) : callout("error", t("kept_nowhere"))];
    });
  }
}

/**
 * @param {string} text
 * @param {string[]} why
 */
function rescue(text, why) {
  const save = button(t("download_set"), () => act({ do: "export" }), { icon: "download" });
  return callout("error", h("p", {}, text, ...details(why)), save);
}

/** @param {import("./types.js").Conflict} conflict */
function choice({ gone, lines }) {
  const choose = (/** @type {boolean} */ mine) => () => act({ do: "choose", mine });
  if (gone) {
    return callout("error", h("p", {}, t("file_gone")), button(t("save_again"), choose(true)));
  }
  const sides = [
    h("div", {}, button(t("keep_mine"), choose(true)), h("pre", {}, lines?.mine.join("\n"))),
    h("div", {}, button(t("take_theirs"), choose(false)), h("pre", {}, lines?.theirs.join("\n"))),
  ];
  return callout("warning", h("p", {}, t("conflict")), h("div", { class: "sides" }, ...sides));
}

customElements.define("file-banner", FileBanner);
