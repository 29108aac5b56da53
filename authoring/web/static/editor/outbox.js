/** All that has been typed and is not yet saved. It is sent again after a lost connection. */

import { ask } from "./commands.js";
import { link } from "./link.js";
import { recall, remember } from "./storage.js";

/** @import { FileView, ReplaceSource, SetField, SetSchedule, SetWheels, WriteRow } from "./protocol.js" */

/** @typedef {WriteRow | SetField | SetSchedule | SetWheels | ReplaceSource} Typing */

/**
 * @typedef {object} Entry The latest message about one row, one setting or the text.
 * @property {string} file
 * @property {Typing} message
 * @property {"unsent" | "sent" | "settled"} state It is settled once the view includes it.
 * @property {number} unanswered How many of its messages have no reply yet.
 * @property {number} [timer]
 */

const MOST_SEEN = 200;

/** Keeps each message until the file is saved. It fires "change" whenever an entry changes. */
export class Outbox extends EventTarget {
  /** @type {Map<string, Entry>} By file and subject. */
  #entries = new Map();
  /** @type {FileView | null} */
  #file = null;
  #isPaused = true;
  /** @type {(() => boolean)[]} Each gives true once it has stopped waiting. */
  #waiters = [];

  constructor() {
    super();
    const stored = recall("sessionStorage", "unsaved");
    if (Array.isArray(stored)) this.#entries = new Map(stored);
    this.pause();
    // Otherwise a copy of this tab would send it all again.
    remember("sessionStorage", "unsaved", null);
    window.addEventListener("pagehide", () => {
      remember("sessionStorage", "unsaved", [...this.#entries]);
    });
    window.addEventListener("beforeunload", (event) => {
      const hasUnsent = this.#ofOpenFile().some((entry) => entry.state === "unsent");
      const cannotSave = this.#file?.conflict || this.#file?.io_problems.length;
      // In the one file, Python stops with this window, and saves nothing more.
      const isSaving = this.#file?.is_saved === false || !this.isEmpty || link.kept === "saving";
      if (hasUnsent || cannotSave || (isSaving && !link.installed)) event.preventDefault();
    });
  }

  /** Whether all that was typed in the open set has been saved. */
  get isEmpty() {
    return this.#ofOpenFile().length === 0;
  }

  /** Whether the open set cannot be played, and nothing that waits could change that. */
  get isUnplayable() {
    return this.isEmpty && this.#file?.is_saved && !this.#file.is_playable;
  }

  /**
   * Sends a message, and keeps it instead of any earlier one about the same thing.
   * @param {Typing} message Its `seen`, if it has one, is what the page showed just before.
   * @param {number} [delay] In milliseconds, if more keys may follow.
   */
  put(message, delay = 0) {
    const file = this.#file?.name ?? "";
    const key = this.#keyOf(message.do, subjectOf(message));
    const entry = this.#entries.get(key) ?? { file, message, state: "unsent", unanswered: 0 };
    entry.message = withEarlierSeen(message, entry.message, entry.state === "settled");
    const isNews = message.do !== "write_row" || entry.state !== "sent";
    entry.state = "unsent";
    this.#entries.set(key, entry);
    clearTimeout(entry.timer);
    if (delay) entry.timer = window.setTimeout(() => this.#send(entry), delay);
    else this.#send(entry);
    // Another key in a row that is being typed in changes nothing until Python's view comes.
    if (isNews) this.dispatchEvent(new Event("change"));
  }

  /**
   * Gives the message that the view does not include yet. A control shows its value instead.
   * @template {Typing["do"]} Tag
   * @param {Tag} tag
   * @param {string} [subject] A row's id, or a field's key.
   */
  pending(tag, subject = "") {
    const entry = this.#entries.get(this.#keyOf(tag, subject));
    if (!entry || entry.state === "settled") return undefined;
    return /** @type {Extract<Typing, {do: Tag}>} */ (entry.message);
  }

  /** Gives every message about a row that the view does not include yet, the oldest first. */
  pendingRows() {
    return this.#ofOpenFile().flatMap(({ message, state }) =>
      message.do === "write_row" && state !== "settled" ? [message] : [],
    );
  }

  /**
   * Drops what has been saved, and sends what had to wait while the file was broken.
   * @param {FileView | null} file As the latest view has it.
   */
  follow(file) {
    const wasJustFixed = this.#file?.is_broken && !file?.is_broken;
    this.#file = file;
    for (const [key, entry] of this.#isPaused ? [] : this.#entries) {
      if (entry.file !== file?.name || entry.unanswered) continue;
      if (entry.state === "unsent") {
        if (wasJustFixed) this.#send(entry);
      } else if (file.is_saved) {
        this.#entries.delete(key);
      } else if (file.is_settled) {
        entry.state = "settled";
      }
    }
    this.#waiters = this.#waiters.filter((isDone) => !isDone());
  }

  /**
   * Waits until something is true of the open set, and gives it. Null if the set or the link goes.
   * @param {(file: FileView) => unknown} condition
   * @returns {Promise<FileView | null>}
   */
  when(condition) {
    return new Promise((resolve) => {
      const isDone = () => {
        const file = this.#isPaused ? null : this.#file;
        if (file && !condition(file)) return false;
        resolve(file);
        return true;
      };
      if (!isDone()) this.#waiters.push(isDone);
    });
  }

  /** Stops sending, and counts everything as unsent, since the connection is lost. */
  pause() {
    this.#isPaused = true;
    for (const entry of this.#entries.values()) {
      entry.state = "unsent";
      entry.unanswered = 0;
    }
    this.follow(this.#file);
  }

  /** Sends everything again, and waits for the replies. */
  resume() {
    this.#isPaused = false;
    return Promise.all(this.#ofOpenFile().map((entry) => this.#send(entry)));
  }

  /** Sends what waits for a pause in the typing, before a command that must come after it. */
  flush() {
    for (const entry of this.#ofOpenFile()) {
      if (entry.timer) this.#send(entry);
    }
  }

  /**
   * @param {string} tag
   * @param {string} subject
   */
  #keyOf(tag, subject) {
    return `${this.#file?.name ?? ""}/${tag}/${subject}`;
  }

  #ofOpenFile() {
    return [...this.#entries.values()].filter((entry) => entry.file === this.#file?.name);
  }

  /** @param {Entry} entry */
  async #send(entry) {
    clearTimeout(entry.timer);
    entry.timer = undefined;
    if (this.#isPaused || link.status !== "open" || entry.file !== this.#file?.name) return;
    const asked = ask(entry.message);
    entry.message = withOwnValueSeen(entry.message);
    entry.state = "sent";
    entry.unanswered++;
    const mustWait = await asked.then(
      (reply) => Boolean(reply && "not_handled" in reply && reply.not_handled === "not_ready"),
      () => true,
    );
    entry.unanswered = Math.max(0, entry.unanswered - 1);
    if (mustWait) entry.state = "unsent";
    this.follow(this.#file);
    const isStillPending = entry.state === "sent" && this.#ofOpenFile().includes(entry);
    if (!isStillPending) this.dispatchEvent(new Event("change"));
  }
}

/**
 * Gives the id of the row or the key of the field that a message is about, if it is about one.
 * @param {Typing} message
 */
function subjectOf(message) {
  if (message.do === "write_row") return message.row;
  return message.do === "set_field" ? message.key : "";
}

/**
 * Gives the message with all that the file may contain, as far as this page has seen.
 * @param {Typing} message
 * @param {Typing} earlier
 * @param {boolean} isSettled If so, the page may have shown someone else's change since.
 * @returns {Typing}
 */
function withEarlierSeen(message, earlier, isSettled) {
  if (message.do === "write_row" && earlier.do === "write_row") {
    const seen = isSettled ? [...earlier.seen, ...message.seen] : earlier.seen;
    return { ...message, seen, is_new: earlier.is_new || message.is_new };
  }
  if (message.do === "replace_source" && earlier.do === "replace_source") {
    return { ...message, seen: isSettled ? [...earlier.seen, ...message.seen] : earlier.seen };
  }
  return message;
}

/**
 * Gives the message as it is after it has been sent, when the file may contain its own value.
 * @param {Typing} message
 * @returns {Typing}
 */
function withOwnValueSeen(message) {
  if (message.do === "write_row") return { ...message, seen: added(message.seen, message.fields) };
  if (message.do === "replace_source") {
    return { ...message, seen: added(message.seen, message.text) };
  }
  return message;
}

/**
 * Adds a value to a list of limited length. The first always stays: it is the saved one.
 * @template T
 * @param {T[]} seen
 * @param {T} value
 */
function added(seen, value) {
  return [...(seen.length < MOST_SEEN ? seen : seen.toSpliced(1, 1)), value];
}

export const outbox = new Outbox();
