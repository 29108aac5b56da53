/** The window that runs Python: it passes messages on, and stores what Python writes. */

import { filesIn, packed, unpacked } from "./parts.js";
import { settings } from "./settings.js";
import { Store } from "./store.js";
import { listenForWindows, whenClosed } from "./windows.js";

/**
 * @import { News, PageEvent, RouteToWindow } from "./windows.js"
 *
 * @typedef {object} PythonEvent What the worker sends to its window.
 * @property {News["step"]} [step]
 * @property {string} [failed]
 * @property {import("./store.js").Changes} [changes]
 * @property {[string, string][]} [texts] Each with the id of its connection.
 */

export class Leader {
  /** @type {News} */
  #news = { leader: "", build: settings.build, step: "python", kept: "saving" };
  /** @type {Map<string, RouteToWindow>} By the window's id. */
  #windows = new Map();
  /** @type {Map<string, string>} The window of each connection. */
  #lines = new Map();
  #store = new Store((kept) => kept === this.#news.kept || this.#announce({ kept }));
  /** @type {Worker | undefined} */
  #worker;

  /**
   * @param {string} id This window's.
   * @param {string} role
   */
  constructor(id, role) {
    this.#news.leader = id;
    listenForWindows((event, answer) => this.receive(event, answer));
    this.#start(role);
  }

  /**
   * Handles what a window has sent: a call for the news, or something for Python.
   * @param {PageEvent & {from: string}} message
   * @param {RouteToWindow} answer
   */
  receive({ from, ...event }, answer) {
    // One route for each window, so that nothing overtakes what was sent before it.
    if (!this.#windows.has(from)) {
      this.#windows.set(from, answer);
      whenClosed(from, () => this.#forget(from));
    }
    if (!event.line) {
      this.#windows.get(from)?.({ news: this.#news });
      return;
    }
    if ("role" in event) this.#lines.set(event.line, from);
    this.#worker?.postMessage(event);
  }

  /**
   * Starts Python in a worker, with the stored files.
   * @param {string} role
   */
  async #start(role) {
    try {
      const script = await unpacked(packed("worker"), "text/javascript").blob();
      const worker = new Worker(URL.createObjectURL(script));
      this.#worker = worker;
      worker.onmessage = ({ data }) => this.#fromPython(data);
      worker.onerror = (error) => this.#fail(error.message);
      const names = ["runtime", "stdlib", "game"];
      const parts = Object.fromEntries(names.map((name) => [name, packed(name)]));
      worker.postMessage({ parts, info: settings.pyodide, role, files: await this.#store.read() });
      // This thread has nothing else to do while the worker starts Python.
      const [packages, fonts] = await Promise.all([
        filesIn(packed("packages")),
        filesIn(packed("fonts")),
      ]);
      const buffers = new Set([...packages, ...fonts].map(({ bytes }) => bytes.buffer));
      worker.postMessage({ packages, fonts }, [...buffers]);
    } catch (error) {
      this.#fail(String(error));
    }
  }

  /**
   * Closes the connections of a window that has gone.
   * @param {string} id
   */
  #forget(id) {
    this.#windows.delete(id);
    for (const [line, owner] of this.#lines) {
      if (owner !== id) continue;
      this.#lines.delete(line);
      this.#worker?.postMessage({ line, closed: true });
    }
  }

  /** @param {PythonEvent} message */
  #fromPython({ step, failed, changes, texts }) {
    if (step) this.#announce({ step });
    if (failed) this.#fail(failed);
    if (changes?.size) this.#store.write(changes);
    for (const [line, text] of texts ?? []) {
      this.#windows.get(this.#lines.get(line) ?? "")?.({ line, text });
    }
  }

  /** @param {string} why */
  #fail(why) {
    console.error(why);
    this.#worker?.terminate();
    this.#announce({ failed: why || "?" });
  }

  /**
   * Changes the news, and tells every window.
   * @param {Partial<News>} change
   */
  #announce(change) {
    this.#news = { ...this.#news, ...change };
    for (const send of this.#windows.values()) send({ news: this.#news });
  }
}
