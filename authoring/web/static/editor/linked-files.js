/** The user's own files that the HTML file saves sets to, in a browser that allows it. */

import { result } from "../common/database.js";

/**
 * @typedef {FileSystemFileHandle & {
 *   queryPermission(options: {mode: string}): Promise<PermissionState>,
 *   requestPermission(options: {mode: string}): Promise<PermissionState>,
 * }} Handle
 * @typedef {{handle: Handle, lastModified: number}} StoredLink
 */

const WRITING = { mode: "readwrite" };
/** @type {((options: object) => Promise<Handle>) | undefined} */
const showSaveFilePicker = Reflect.get(window, "showSaveFilePicker")?.bind(window);

export const canLinkFiles = Boolean(showSaveFilePicker);

/** A file that the user has chosen. The browser remembers it by a key from one visit to the next. */
export class LinkedFile {
  #link;

  /**
   * @param {string} key
   * @param {StoredLink} link
   */
  constructor(key, link) {
    this.key = key;
    this.name = link.handle.name;
    this.#link = link;
  }

  /**
   * Lets the user choose a file, during a click. Gives null if they cancel.
   * @param {string} suggestedName
   */
  static async choose(suggestedName) {
    const types = [{ accept: { "application/zip": [".zip"] } }];
    const handle = await showSaveFilePicker?.({ suggestedName, types }).catch(() => null);
    if (!handle) return null;
    const key = crypto.randomUUID();
    const link = { handle, lastModified: (await handle.getFile()).lastModified };
    await inStore((links) => links.put(link, key));
    return new LinkedFile(key, link);
  }

  /**
   * Gives the file that was chosen on an earlier visit, or null if the browser has forgotten it.
   * @param {string} key
   */
  static async recall(key) {
    const link = await inStore((links) => links.get(key));
    return link ? new LinkedFile(key, link) : null;
  }

  /** Tells whether it can be written without asking. */
  async isAllowed() {
    return (await this.#link.handle.queryPermission(WRITING)) === "granted";
  }

  /** Asks for permission to write it, during a click. */
  async ask() {
    return (await this.#link.handle.requestPermission(WRITING)) === "granted";
  }

  /**
   * Replaces the file's content. Gives false, and writes nothing, if something else has changed it.
   * It is rejected if the file cannot be written.
   * @param {Uint8Array} bytes
   */
  async write(bytes) {
    const { handle } = this.#link;
    // Another tab may have written it since.
    const stored = await inStore((links) => links.get(this.key));
    const { lastModified } = await handle.getFile();
    if (![this.#link.lastModified, stored?.lastModified].includes(lastModified)) return false;
    const stream = await handle.createWritable();
    await stream.write(/** @type {BufferSource} */ (bytes));
    await stream.close();
    this.#link = { handle, lastModified: (await handle.getFile()).lastModified };
    await inStore((links) => links.put(this.#link, this.key));
    return true;
  }
}

/**
 * Makes one request of the stored links. A browser that stores nothing gives undefined.
 * @template T
 * @param {(links: IDBObjectStore) => IDBRequest<T>} request
 */
async function inStore(request) {
  try {
    const opening = indexedDB.open("spinsheet-linked-files", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("links");
    const database = await result(opening);
    const links = database.transaction("links", "readwrite").objectStore("links");
    return await result(request(links)).finally(() => database.close());
  } catch {
    return undefined;
  }
}
