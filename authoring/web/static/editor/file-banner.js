/** The banner under the top bar. */

import { draw, h } from "../common/dom.js";
import { hasChanged } from "./changed.js";
import { act } from "./commands.js";
import { button, callout, details, iconButton } from "./controls.js";
import { link } from "./link.js";
import { outbox } from "./outbox.js";
import { t } from "./words.js";

/** @import { ConflictView, FileView } from "./protocol.js" */

/** Says why the work is not safe. It is no dialog, since it may come in the middle of a word. */
export class FileBanner extends HTMLElement {
  connectedCallback() {
    this.role = "alert";
  }

  /** @param {import("./editor-app.js").View} view */
  update({ file, screen, menu_language }) {
    const shownFile = screen === "home" ? null : file;
    if (!hasChanged(this, [shownFile, link.status, link.kept, menu_language])) return;
    draw(this, [
      saveWarning(shownFile),
      shownFile?.can_restore && restoreOffer(),
      shownFile?.can_put_back && putBackOffer(),
    ]);
  }
}

/**
 * Gives the reason why the set is not being saved, if there is one.
 * @param {FileView | null} file
 */
function saveWarning(file) {
  if (link.status !== "open") return callout("warning", t(link.installed ? "lost" : "taking_over"));
  if (file && !file.revision && (file.conflict || file.io_problems.length)) {
    return callout("error", h("p", {}, t("cannot_open"), details(file.io_problems)));
  }
  if (file?.conflict) return conflictChoice(file.conflict);
  if (file?.io_problems.length) return downloadOffer(t("cannot_save"), file.io_problems);
  if (link.kept !== "nowhere") return null;
  return file ? downloadOffer(t("kept_nowhere"), []) : callout("error", t("kept_nowhere"));
}

/**
 * @param {string} text
 * @param {string[]} reasons
 */
function downloadOffer(text, reasons) {
  const save = button(t("download_set"), () => act({ do: "download_set" }), { icon: "download" });
  return callout("error", h("p", {}, text, details(reasons)), save);
}

function restoreOffer() {
  const restore = () => {
    outbox.flush();
    act({ do: "restore_last_good" });
  };
  return callout("warning", t("last_good_kept"), button(t("restore"), restore, { icon: "undo" }));
}

function putBackOffer() {
  const answer = (/** @type {boolean} */ wanted) => act({ do: "put_back", wanted });
  return callout(
    "warning",
    t("old_copy"),
    button(t("put_back"), () => answer(true), { icon: "undo" }),
    iconButton("close", t("close"), () => answer(false)),
  );
}

/** @param {ConflictView} conflict */
function conflictChoice({ is_file_gone, is_whole_file, lines }) {
  const keepMine = () => act({ do: "resolve_conflict", keep_mine: true });
  const takeTheirs = () => act({ do: "resolve_conflict", keep_mine: false });
  if (is_file_gone) return callout("error", t("file_gone"), button(t("save_again"), keepMine));
  const sides = h(
    "div.sides",
    {},
    h("div", {}, button(t("keep_mine"), keepMine), h("pre", {}, lines?.mine.join("\n"))),
    h("div", {}, button(t("take_theirs"), takeTheirs), h("pre", {}, lines?.theirs.join("\n"))),
  );
  return callout("warning", t(is_whole_file ? "conflict" : "both_changed"), sides);
}

customElements.define("file-banner", FileBanner);
