/** The window that runs Python: it passes messages on, and stores what Python writes. */

import { packed, unpacked } from "./parts.js";
import { settings } from "./settings.js";
import { Store } from "./store.js";
import { channel, whenClosed } from "./windows.js";

export class Leader {
  /** @type {import("./windows.js").News} */
  #news = { leader: "", build: settings.build, step: "python", kept: "saving" };
  /** @type {Map<string, BroadcastChannel>} Each has its own, so the board hears no answer. */
  #windows = new Map();
  /** @type {Map<string, string>} The window of each line. */
  #lines = new Map();
  #store = new Store((kept) => kept === this.#news.kept || this.#announce({ kept }));
  #everyone = channel("everyone");
  #heard = channel("python");
  /** @type {Worker | undefined} */
  #worker;

  /**
   * @param {string} id This window's.
   * @param {string} role
   */
  constructor(id, role) {
    this.#news.leader = id;
    this.#heard.onmessage = ({ data }) => this.#fromWindow(data);
    // Windows that knew the last leader make themselves known again.
    this.#everyone.postMessage("call");
    this.#start(role);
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
      const names = ["runtime", "stdlib", "packages", "fonts"];
      const parts = Object.fromEntries(names.map((name) => [name, packed(name)]));
      worker.postMessage({ parts, info: settings.pyodide, role, files: await this.#store.read() });
    } catch (error) {
      this.#fail(String(error));
    }
  }

  /** @param {{from: string} & import("./windows.js").PageEvent} message */
  #fromWindow({ from, ...event }) {
    if (!this.#windows.has(from)) {
      this.#windows.set(from, channel(from));
      whenClosed(from, () => this.#forget(from));
    }
    if (!event.line) {
      this.#windows.get(from)?.postMessage({ news: this.#news });
      return;
    }
    if ("role" in event) this.#lines.set(event.line, from);
    this.#worker?.postMessage(event);
  }

  /**
   * Closes the connections of a window that has gone.
   * @param {string} id
   */
  #forget(id) {
    this.#windows.get(id)?.close();
    this.#windows.delete(id);
    for (const [line, owner] of this.#lines) {
      if (owner !== id) continue;
      this.#lines.delete(line);
      this.#worker?.postMessage({ line, closed: true });
    }
  }

  /** @param {import("./windows.js").PythonEvent} message */
  #fromPython({ step, failed, changes, texts }) {
    if (step) this.#announce({ step });
    if (failed) this.#fail(failed);
    if (changes?.size) this.#store.write(changes);
    for (const [line, text] of texts ?? []) {
      this.#windows.get(this.#lines.get(line) ?? "")?.postMessage({ line, text });
    }
  }

  /** @param {string} why */
  #fail(why) {
    console.error(why);
    this.#worker?.terminate();
    this.#announce({ failed: why || "?" });
  }

  /** @param {Partial<import("./windows.js").News>} change */
  #announce(change) {
    Object.assign(this.#news, change);
    for (const each of this.#windows.values()) each.postMessage({ news: this.#news });
  }
}
