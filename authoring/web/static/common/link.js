/** A page's link to Python: messages go there, and whole views come back. */

import { server } from "./socket.js";
import { decode, encode } from "./wire.js";

/**
 * @typedef {"connecting" | "open" | "lost" | "closed"} Status
 * @typedef {"disk" | "browser" | "saving" | "nowhere"} Kept
 * @typedef {"view" | "message" | "status" | "failure"} Kind
 */

/** @type {import("./socket.js").Carrier} */
const carrier = /** @type {any} */ (globalThis).oneFileCarrier ?? server;

const RETRY_MS = 500;
// A phone that locks or leaves the Wi-Fi is not told that its connection has died.
const PING_MS = 3000;
const SILENCE_MS = 10000;

class Link {
  role = carrier.role;
  query = Object.fromEntries(new URLSearchParams(carrier.search));
  /** False in the one file, which has no phones and no files on disk. */
  installed = carrier.installed;
  /** @type {Status} */
  status = "connecting";
  /** @type {Kept} Where the files are that Python has written. */
  kept = carrier.installed ? "disk" : "saving";

  /** @type {Record<Kind, ((value: any) => void)[]>} */
  #listeners = { view: [], message: [], status: [], failure: [] };
  /** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  #asked = new Map();
  #lastAsk = 0;
  /** @type {Record<string, unknown>} */
  #view = {};
  /** @type {Record<string, string>} The addresses of the roles that this page may open. */
  #paths = {};
  /** @type {import("./socket.js").Line | undefined} */
  #line;
  #guest = false;
  #heardAt = 0;

  /**
   * "view" gives the whole view, in which the parts that have not changed are the same objects.
   * "status" tells of a change in `status` or `kept`, and "failure" of a bug in Python.
   * @param {Kind} kind
   * @param {(value: any) => void} listener
   */
  on(kind, listener) {
    this.#listeners[kind].push(listener);
  }

  /** Once, after the listeners are in place. From then on it keeps itself connected. */
  connect() {
    this.#dial();
    setInterval(() => this.#ping(), PING_MS);
    document.addEventListener("visibilitychange", () => this.#ping());
  }

  /**
   * False if Python is not there. Nothing is kept to be sent later.
   * @param {object} message
   */
  send(message) {
    return this.#write({ message });
  }

  /**
   * The reply comes after the view that the message caused. It is rejected if the link is lost.
   * @param {object} message
   * @returns {Promise<any>}
   */
  ask(message) {
    return new Promise((resolve, reject) => {
      const ask = ++this.#lastAsk;
      if (this.#write({ message, ask })) this.#asked.set(ask, { resolve, reject });
      else reject(new Error("lost"));
    });
  }

  /** @param {string} job Its `id`. */
  cancel(job) {
    this.#write({ cancel: job });
  }

  /**
   * Opens a role's page in a window of its own. Browsers allow that only during a click.
   * @param {string} role
   * @param {Record<string, string>} [query]
   * @param {string} [features] As for window.open: "popup" gives a window, and not a tab.
   */
  open(role, query = {}, features = "") {
    const address = this.#address(role, query);
    return Boolean(address && window.open(address, "_blank", features));
  }

  /**
   * Turns this window into a role's page.
   * @param {string} role
   * @param {Record<string, string>} [query]
   */
  go(role, query = {}) {
    const address = this.#address(role, query);
    if (!address) return;
    // In the one file, Python may be running in this very window.
    if (this.kept === "saving") setTimeout(() => this.go(role, query), 50);
    else location.assign(address);
  }

  /**
   * @param {string} role
   * @param {Record<string, string>} query
   */
  #address(role, query) {
    const path = this.#paths[role];
    if (!path) return undefined;
    const address = new URL(path, location.href);
    for (const [key, value] of Object.entries({ ...query, ...carrier.inherited })) {
      address.searchParams.set(key, value);
    }
    return address.href;
  }

  #dial() {
    this.#heardAt = Date.now();
    this.#line = carrier.dial(
      (text) => this.#hear(decode(text)),
      () => this.#hangUp("lost"),
    );
  }

  /** @param {any} envelope */
  #hear(envelope) {
    this.#heardAt = Date.now();
    if ("hello" in envelope) {
      this.#view = {};
      this.#paths = envelope.hello.paths;
      this.#guest = envelope.hello.guest;
      this.#become("open");
    } else if ("view" in envelope) {
      this.#view = { ...this.#view, ...envelope.view };
      for (const key of envelope.gone) delete this.#view[key];
      this.#tell("view", this.#view);
    } else if ("message" in envelope) {
      this.#tell("message", envelope.message);
    } else if ("reply" in envelope) {
      this.#asked.get(envelope.reply)?.resolve(envelope.value);
      this.#asked.delete(envelope.reply);
    } else if ("failure" in envelope) {
      this.#asked.get(envelope.failure)?.reject(new Error("failure"));
      this.#asked.delete(envelope.failure);
      this.#tell("failure", undefined);
    } else if ("kept" in envelope) {
      this.kept = envelope.kept;
      this.#tell("status", this.status);
    } else if ("closed" in envelope) {
      this.#hangUp("closed");
    }
  }

  #ping() {
    if (!this.#guest || !this.#line || document.hidden) return;
    if (Date.now() - this.#heardAt > SILENCE_MS) this.#hangUp("lost");
    else this.#write({ ping: true });
  }

  /** @param {"lost" | "closed"} status */
  #hangUp(status) {
    this.#line?.close();
    this.#line = undefined;
    if (status === "lost") setTimeout(() => this.#dial(), RETRY_MS);
    this.#become(status);
    for (const { reject } of this.#asked.values()) reject(new Error("lost"));
    this.#asked.clear();
  }

  /** @param {object} envelope */
  #write(envelope) {
    if (this.status === "open") this.#line?.send(encode(envelope));
    return this.status === "open";
  }

  /** @param {Status} status */
  #become(status) {
    if (status === this.status) return;
    this.status = status;
    this.#tell("status", status);
  }

  /**
   * @param {Kind} kind
   * @param {unknown} value
   */
  #tell(kind, value) {
    for (const listener of this.#listeners[kind]) {
      try {
        listener(value);
      } catch (error) {
        reportError(error);
      }
    }
  }
}

export const link = new Link();
