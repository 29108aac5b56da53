/** The strip in the HTML file that says whether the open set exists outside the browser. */

import { draw, h } from "../common/dom.js";
import { act } from "./commands.js";
import { button } from "./controls.js";
import { FileSaver } from "./file-saver.js";
import { icon } from "./icons.js";
import { link } from "./link.js";
import { canLinkFiles, LinkedFile } from "./linked-files.js";
import { outbox } from "./outbox.js";
import { t } from "./words.js";

/** @import { View } from "./editor-app.js" */
/** @import { CopyView, FileView } from "./protocol.js" */

/** Shows the state of the set's copy, has it saved, and asks before a page without one closes. */
export class CopyBar extends HTMLElement {
  /** @type {View | undefined} */
  #view;
  /** @type {Map<string, FileSaver | null>} By the linked file's key. Null until it is found. */
  #savers = new Map();
  /** @type {Set<string>} The sets that have been open here, and have no up-to-date copy. */
  #withoutCopy = new Set();
  #redraw = () => this.#view && this.update(this.#view);

  constructor() {
    super();
    link.on("message", (message) => {
      if (message.kind === "copy") this.#savers.get(message.linked_file)?.save(message);
    });
    window.addEventListener("beforeunload", (event) => {
      if (this.#withoutCopy.size && !link.isChangingPage) event.preventDefault();
    });
  }

  /** @param {View} view */
  update(view) {
    if (link.installed) return;
    this.#view = view;
    const { file, screen } = view;
    if (view.screen === "home") {
      const names = new Set(view.my_sets.map((set) => set.name));
      this.#withoutCopy = new Set([...this.#withoutCopy].filter((name) => names.has(name)));
      for (const set of view.my_sets) if (set.copy) this.#follow(set.name, set.copy);
    }
    const isInSet = screen !== "home" && screen !== "list";
    if (file?.copy) {
      if (isInSet) this.#withoutCopy.add(file.name);
      this.#follow(file.name, file.copy);
    }
    const hasStrip = isInSet && !file?.copy?.is_ready_made;
    draw(this, [hasStrip && file?.copy && this.#strip(file, file.copy)]);
  }

  /**
   * Has a set saved to its file, if it has one.
   * @param {string} set
   * @param {CopyView} copy
   */
  #follow(set, copy) {
    if (copy.is_up_to_date) this.#withoutCopy.delete(set);
    const key = copy.linked_file;
    if (key && !this.#savers.has(key)) this.#recall(set, key);
    this.#savers.get(key)?.follow(set, copy);
  }

  /**
   * Finds the file that a set was saved to on an earlier visit, or else says that there is none.
   * @param {string} set
   * @param {string} key
   */
  async #recall(set, key) {
    this.#savers.set(key, null);
    const file = await LinkedFile.recall(key);
    if (!file) {
      act({ do: "link_file", file: set, key: "" });
      return;
    }
    this.#savers.set(key, new FileSaver(file, await file.isAllowed(), this.#redraw));
    this.#redraw();
  }

  /** @param {FileView} set */
  async #chooseFile({ name, title }) {
    const stem = title.replace(/[\\/:*?"<>|]/g, " ").trim() || name.replace(/\.\w+$/, "");
    const file = await LinkedFile.choose(`${stem}.zip`);
    if (!file) return;
    this.#savers.set(file.key, new FileSaver(file, true, this.#redraw));
    act({ do: "link_file", file: name, key: file.key });
  }

  /**
   * @param {FileView} set
   * @param {CopyView} copy
   */
  #strip(set, copy) {
    const saver = this.#savers.get(copy.linked_file);
    const choose = (/** @type {string} */ label) => smallButton(label, () => this.#chooseFile(set));
    if (!saver || (copy.is_up_to_date && saver.status !== "working")) {
      const save = canLinkFiles && !saver && choose(t("save_to_file"));
      if (copy.is_up_to_date) return strip("good", t("has_copy"), save);
      return strip("warning", t("only_in_browser"), save, smallButton(t("download_set"), download));
    }
    const values = { file: saver.file.name };
    if (saver.status === "working") {
      return strip("good", t(copy.is_up_to_date ? "saved_to_file" : "saving_to_file", values));
    }
    if (saver.status === "cannot_pack") return strip("warning", t("cannot_save_copy"));
    const text = t(
      saver.status === "cannot_write" ? "cannot_write_file" : "not_saved_to_file",
      values,
    );
    const resume = smallButton(t("keep_saving"), () => saver.resume());
    return strip("warning", text, resume, choose(t("choose_other_file")));
  }
}

function download() {
  outbox.flush();
  act({ do: "download_set" });
}

/**
 * Makes the coloured strip, with its sentence and its buttons.
 * @param {"good" | "warning"} kind
 * @param {string} text
 * @param {import("../common/dom.js").Child[]} buttons
 */
function strip(kind, text, ...buttons) {
  const mark = icon(kind === "good" ? "done" : "warning");
  return h("div", { class: kind }, h("p", {}, mark, text), ...buttons);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
function smallButton(label, onclick) {
  return button(label, onclick, { class: "small" });
}

customElements.define("copy-bar", CopyBar);
