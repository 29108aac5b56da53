/** A page's link to Python: messages go there, and whole views come back. */

import { server } from "./socket.js";
import { decode, encode } from "./wire.js";

/**
 * @typedef {"connecting" | "open" | "lost" | "closed"} Status
 * @typedef {"disk" | "browser" | "saving" | "nowhere"} Kept
 * @typedef {{kind: "kept", kept: Kept}} KeptNotice Only the one file sends this.
 */

/**
 * The shape of the `Protocol` in each app's generated protocol.d.ts.
 * @typedef {object} AnyProtocol
 * @property {{do: string}} message
 * @property {Record<string, unknown>} replies
 * @property {object} view
 * @property {unknown} pushed
 */

/**
 * What a listener is given, for each event of a link.
 * @template {AnyProtocol} P
 * @typedef {{view: P["view"], message: P["pushed"], status: Status, failure: undefined}} Events
 */

/** @import { FromPage, Limits, ToPage } from "./protocol.js" */

/** @type {import("./socket.js").Transport} */
const transport = Reflect.get(globalThis, "oneFileTransport") ?? server;

const RETRY_MS = 500;
// A phone that locks or leaves the Wi-Fi is not told that its connection has died.
const PING_MS = 3000;
const SILENCE_MS = 10000;

/** A phone or a tablet may stop a tab in the background, and the one file's Python with it. */
const staysInOneTab = () => !transport.installed && matchMedia("(pointer: coarse)").matches;

/**
 * Each app makes one, typed with its own protocol.
 * @template {AnyProtocol} P
 */
export class Link {
  role = transport.role;
  query = Object.fromEntries(new URLSearchParams(transport.search));
  /** False in the one file, which has no phones and no files on disk. */
  installed = transport.installed;
  /** Only in the one file: gives a copy of it that plays the set in a ZIP. */
  pageWithGame = transport.pageWithGame;
  /** Whether the editor gives its tab to the show, so that the show must lead back to it. */
  sharesTabWithEditor = transport.hasEditor && staysInOneTab();
  /** True once this window is on its way to another role's page. */
  isChangingPage = false;
  /** @type {Status} */
  status = "connecting";
  /** @type {Kept} Where the files are that Python has written. */
  kept = transport.installed ? "disk" : "saving";

  /** @type {Limits} Known once the link is open. */
  limits = { file_bytes: 0, text_length: 0 };

  /** @type {{[K in keyof Events<P>]: ((value: Events<P>[K]) => void)[]}} */
  #listeners = { view: [], message: [], status: [], failure: [] };
  /** @type {Map<number, {resolve: (reply: unknown) => void, reject: (error: Error) => void}>} */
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
   * @template {keyof Events<P>} K
   * @param {K} kind
   * @param {(value: Events<P>[K]) => void} listener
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
   * Sends a message. Gives false if Python is not there: nothing is kept to be sent later.
   * @param {P["message"]} message
   */
  send(message) {
    return this.#write({ message });
  }

  /**
   * Sends a message and waits for its reply, which comes after the view that the message caused.
   * It is rejected if the link is lost.
   * @template {P["message"]["do"]} Tag
   * @param {{do: Tag} & P["message"]} message
   */
  ask(message) {
    /** @type {Promise<unknown>} */
    const reply = new Promise((resolve, reject) => {
      const ask = ++this.#lastAsk;
      if (this.#write({ message, ask })) this.#asked.set(ask, { resolve, reject });
      else reject(new Error("lost"));
    });
    return /** @type {Promise<P["replies"][Tag]>} */ (reply);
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
   * @param {string} [name] A window that already has this name is used again.
   */
  open(role, query = {}, features = "", name = "_blank") {
    if (staysInOneTab() && !features) {
      this.go(role, query);
      return true;
    }
    const address = this.#address(role, query);
    return Boolean(address && window.open(address, name, features));
  }

  /**
   * Opens an empty window for a page that is not ready yet, since Safari allows a new window only
   * in the click itself. Gives null if the page will not have a window of its own.
   */
  reserveWindow() {
    return staysInOneTab() ? null : window.open();
  }

  /**
   * Shows a role's page in a reserved window.
   * @param {Window} reserved
   * @param {string} role
   * @param {Record<string, string>} query
   */
  openIn(reserved, role, query) {
    const address = this.#address(role, query);
    if (address) reserved.location.replace(address);
  }

  /**
   * Turns this window into a role's page.
   * @param {string} role
   * @param {Record<string, string>} [query]
   */
  go(role, query = {}) {
    const address = this.#address(role, query);
    if (!address) return;
    this.isChangingPage = true;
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
    for (const [key, value] of Object.entries(query)) {
      address.searchParams.set(key, value);
    }
    return address.href;
  }

  #dial() {
    this.#heardAt = Date.now();
    this.#line = transport.dial(
      (text) => this.#hear(/** @type {ToPage | KeptNotice} */ (decode(text))),
      () => this.#hangUp("lost"),
    );
  }

  /** @param {ToPage | KeptNotice} envelope */
  #hear(envelope) {
    this.#heardAt = Date.now();
    switch (envelope.kind) {
      case "welcome":
        this.#view = {};
        this.#paths = envelope.paths;
        this.#guest = envelope.guest;
        this.limits = envelope.limits;
        this.#become("open");
        break;
      case "view":
        this.#view = { ...this.#view, ...envelope.changed };
        for (const key of envelope.gone) delete this.#view[key];
        this.#tell("view", this.#view);
        break;
      case "pushed":
        this.#tell("message", envelope.message);
        break;
      case "reply":
        this.#asked.get(envelope.ask)?.resolve(envelope.value);
        this.#asked.delete(envelope.ask);
        break;
      case "failure":
        this.#asked.get(envelope.ask ?? 0)?.reject(new Error("failure"));
        this.#asked.delete(envelope.ask ?? 0);
        this.#tell("failure", undefined);
        break;
      case "kept":
        this.kept = envelope.kept;
        this.#tell("status", this.status);
        break;
      case "closed":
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

  /** @param {FromPage} envelope */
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
   * @template {keyof Events<P>} K
   * @param {K} kind
   * @param {Events<P>[K]} value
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
