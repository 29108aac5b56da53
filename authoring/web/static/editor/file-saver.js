/** Keeps the user's own file up to date with one set in the HTML file. */

import { act } from "./commands.js";
import { link } from "./link.js";
import { notices } from "./notice-list.js";
import { t } from "./words.js";

/** @import { LinkedFile } from "./linked-files.js" */
/** @import { CopyView, PackedCopy } from "./protocol.js" */

/** Packing a set with many pictures takes a moment, so it waits for a pause in the typing. */
const PAUSE_MS = 1200;

/** Writes a set to the user's own file after each pause in the typing. */
export class FileSaver {
  /** @type {"working" | "needs_permission" | "cannot_write" | "cannot_pack"} */
  #status;
  #onChange;
  #timer = 0;
  /** The set's file name, and the version of it that has been asked for last. */
  #asked = "";
  #writes = Promise.resolve();

  /**
   * @param {LinkedFile} file
   * @param {boolean} isAllowed Whether the browser lets it be written without asking.
   * @param {() => void} onChange Called when `status` has changed.
   */
  constructor(file, isAllowed, onChange) {
    this.file = file;
    this.#status = isAllowed ? "working" : "needs_permission";
    this.#onChange = onChange;
  }

  get status() {
    return this.#status;
  }

  /**
   * Asks Python for the set's ZIP soon, if the file does not have this version.
   * @param {string} set
   * @param {CopyView} copy
   */
  follow(set, { version, is_up_to_date }) {
    const wanted = `${set} ${version}`;
    if (is_up_to_date || wanted === this.#asked || this.#status === "needs_permission") return;
    this.#asked = wanted;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (!link.send({ do: "pack_set", file: set, purpose: "save" })) this.#asked = "";
    }, PAUSE_MS);
  }

  /** Tries again, during a click, in which the browser may ask for permission. */
  async resume() {
    this.#asked = "";
    if (await this.file.ask()) this.#become("working");
  }

  /**
   * Writes a version of the set, after any earlier one.
   * @param {PackedCopy} packed
   */
  save(packed) {
    const write = () => this.#write(packed);
    // Two tabs can have the set open. A browser that stores nothing has no locks.
    const alone = () =>
      link.kept === "nowhere" ? write() : navigator.locks.request(this.file.key, write);
    this.#writes = this.#writes.then(alone).catch(() => this.#become("cannot_write"));
  }

  /** @param {PackedCopy} packed */
  async #write({ file: set, version, data }) {
    if (!data.length) this.#become("cannot_pack");
    else if (!(await this.file.isAllowed())) this.#become("needs_permission");
    else if (await this.file.write(data)) {
      this.#become("working");
      act({ do: "copy_saved", file: set, version });
    } else {
      notices.show(t("file_changed_elsewhere", { file: this.file.name }));
      act({ do: "link_file", file: set, key: "" });
    }
  }

  /** @param {FileSaver["status"]} status */
  #become(status) {
    this.#status = status;
    this.#onChange();
  }
}
