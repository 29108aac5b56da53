/** The user's files, kept in the browser. */

import { result } from "../../authoring/web/static/common/database.js";
import { ownName } from "./game.js";
import { settings } from "./settings.js";

/** @typedef {Map<string, Uint8Array | null>} Changes By name; null for a file that is gone. */

export class Store {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Changes} What is not yet known to be stored. A failed write is tried again with the next. */
  #pending = new Map();
  #writing = false;
  #failing = false;
  #hasAsked = false;
  #onStatus;

  /** @param {(kept: "browser" | "saving" | "nowhere") => void} onStatus */
  constructor(onStatus) {
    this.#onStatus = onStatus;
    addEventListener("beforeunload", (event) => {
      if (this.#pending.size) event.preventDefault();
    });
  }

  /** Reads all the files. A browser that will not store anything has none. */
  async read() {
    /** @type {Changes} */
    let stored = new Map();
    try {
      const opening = indexedDB.open(ownName("spinsheet"), 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      const database = await result(opening);
      const files = database.transaction("files").objectStore("files");
      const [names, contents] = await Promise.all([
        result(files.getAllKeys()),
        result(files.getAll()),
      ]);
      stored = new Map(names.map((name, index) => [String(name), contents[index]]));
      this.#database = database;
    } catch {
      this.#failing = true;
    }
    this.#report();
    return new Map([...stored, ...this.#pending]);
  }

  /**
   * Stores these changes, with any that could not be stored before.
   * @param {Changes} changes
   */
  async write(changes) {
    for (const [name, bytes] of changes) this.#pending.set(name, bytes);
    this.#askToKeep(changes);
    this.#report();
    if (this.#writing) return;
    this.#writing = true;
    do {
      const batch = new Map(this.#pending);
      try {
        await this.#commit(batch);
        this.#failing = false;
        for (const [name, bytes] of batch) {
          if (this.#pending.get(name) === bytes) this.#pending.delete(name);
        }
      } catch {
        this.#failing = true;
      }
    } while (this.#pending.size && !this.#failing);
    this.#writing = false;
    this.#report();
  }

  /**
   * Asks the browser not to clear the files when it tidies up, once there is work to lose.
   * @param {Changes} changes
   */
  #askToKeep(changes) {
    if (
      this.#hasAsked ||
      settings.game ||
      [...changes.keys()].every((name) => name.startsWith("."))
    )
      return;
    this.#hasAsked = true;
    navigator.storage?.persist().catch(() => {});
  }

  #report() {
    this.#onStatus(this.#failing ? "nowhere" : this.#pending.size ? "saving" : "browser");
  }

  /** @param {Changes} batch */
  #commit(batch) {
    return new Promise((resolve, reject) => {
      if (!this.#database) throw new Error("no storage");
      // Strict: it is on the disk by the time that we say so.
      const transaction = this.#database.transaction("files", "readwrite", {
        durability: "strict",
      });
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
      const files = transaction.objectStore("files");
      for (const [name, bytes] of batch) {
        if (bytes) files.put(bytes, name);
        else files.delete(name);
      }
    });
  }
}
