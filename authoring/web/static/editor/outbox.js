/** All that has been typed and is not yet saved. It is sent again after a lost connection. */

import { link } from "../common/link.js";
import { ask } from "./commands.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Entry
 * @property {string} file
 * @property {Record<string, any>} message
 * @property {any} value
 * @property {unknown[]} known What the file may hold instead, for all that this page has seen.
 * @property {"unsent" | "sent" | "settled"} state It is settled once the view includes it.
 * @property {number} flying Messages that have no reply yet.
 * @property {number} [timer]
 */

const MOST_KNOWN = 200;

class Outbox extends EventTarget {
  /** @type {Map<string, Entry>} */
  #entries = new Map(recall("sessionStorage", "outbox") ?? []);
  /** @type {import("./types.js").SetFile | null} */
  #file = null;
  #paused = true;

  constructor() {
    super();
    this.pause();
    // Or a copy of this tab would send it all again.
    remember("sessionStorage", "outbox", null);
    addEventListener("pagehide", () => remember("sessionStorage", "outbox", [...this.#entries]));
    addEventListener("beforeunload", (event) => {
      const atRisk = this.#own().some((entry) => entry.state === "unsent");
      if (atRisk || this.#file?.conflict || this.#file?.trouble.length) event.preventDefault();
    });
  }

  get isEmpty() {
    return this.#own().length === 0;
  }

  /**
   * @param {string} key What is typed in: a row, a setting or the text.
   * @param {Record<string, unknown>} message
   * @param {{value: unknown, before?: unknown, delay?: number}} change
   */
  put(key, message, { value, before, delay = 0 }) {
    const file = this.#file?.name ?? "";
    const old = this.#entries.get(`${file}/${key}`);
    /** @type {Entry} */
    const entry = old ?? { file, message, value, known: [], state: "settled", flying: 0 };
    if (entry.state === "settled" && before !== undefined) entry.known.push(before);
    Object.assign(entry, { message: { ...entry.message, ...message }, value, state: "unsent" });
    this.#entries.set(`${file}/${key}`, entry);
    clearTimeout(entry.timer);
    entry.timer = delay ? setTimeout(() => this.#send(entry), delay) : undefined;
    if (!delay) this.#send(entry);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * What a control must show instead of the view's value, if anything.
   * @param {string} key
   */
  held(key) {
    const entry = this.#entries.get(`${this.#file?.name}/${key}`);
    return entry && entry.state !== "settled" ? entry.value : undefined;
  }

  /** The messages of all that is held, the oldest first. */
  heldMessages() {
    return this.#own().flatMap((entry) => (entry.state === "settled" ? [] : [entry.message]));
  }

  /** @param {import("./types.js").SetFile | null} file As the latest view has it. */
  follow(file) {
    const mended = this.#file?.broken && !file?.broken;
    this.#file = file;
    if (this.#paused || !file) return;
    for (const [key, entry] of this.#entries) {
      if (entry.file !== file.name || entry.flying) continue;
      if (entry.state === "unsent") {
        if (mended) this.#send(entry);
      } else if (file.saved) {
        this.#entries.delete(key);
      } else if (file.settled) {
        entry.state = "settled";
      }
    }
  }

  pause() {
    this.#paused = true;
    for (const entry of this.#entries.values()) {
      Object.assign(entry, { state: "unsent", flying: 0 });
    }
  }

  resume() {
    this.#paused = false;
    return Promise.all(this.#own().map((entry) => this.#send(entry)));
  }

  /** Before a command that must come after what was typed. */
  flush() {
    for (const entry of this.#own()) if (entry.timer) this.#send(entry);
  }

  #own() {
    return [...this.#entries.values()].filter((entry) => entry.file === this.#file?.name);
  }

  /** @param {Entry} entry */
  async #send(entry) {
    clearTimeout(entry.timer);
    entry.timer = undefined;
    if (this.#paused || link.status !== "open" || entry.file !== this.#file?.name) return;
    const asked = ask({ ...entry.message, known: entry.known });
    if (entry.known.push(entry.value) > MOST_KNOWN) entry.known.splice(1, 1);
    entry.state = "sent";
    entry.flying++;
    const reply = await asked.catch(() => ({ later: true }));
    entry.flying = Math.max(0, entry.flying - 1);
    if (reply?.later) entry.state = "unsent";
    this.follow(this.#file);
    this.dispatchEvent(new Event("change"));
  }
}

export const outbox = new Outbox();
