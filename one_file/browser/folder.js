/** A folder in Pyodide's memory, and what has changed in it. */

/** The browser stores only a file's content, so the sets' dates are stored as one more file. */
const DATES = ".dates.json";

export class Folder {
  /** @type {Map<string, string>} */
  #stamps = new Map();
  /** @type {Set<string>} */
  #folders = new Set();
  #system;
  #root;

  /**
   * @param {import("pyodide").PyodideAPI["FS"]} system Emscripten's FS.
   * @param {string} root
   */
  constructor(system, root) {
    this.#system = system;
    this.#root = root;
    system.mkdirTree(root);
  }

  /**
   * Writes a file.
   * @param {string} name
   * @param {Uint8Array} bytes Not copied, so it must not be used again.
   */
  put(name, bytes) {
    const path = `${this.#root}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!this.#folders.has(folder)) this.#system.mkdirTree(folder);
    this.#folders.add(folder);
    this.#system.writeFile(path, bytes, { canOwn: true });
  }

  /**
   * Writes the stored files, with their dates. A set whose date is not known gets 1970.
   * @param {import("./store.js").Changes} files
   */
  restore(files) {
    const dates = readDates(files.get(DATES));
    for (const [name, bytes] of files) {
      if (!bytes || name === DATES) continue;
      this.put(name, bytes);
      const date = Number(dates[name]) || 0;
      if (isSet(name)) this.#system.utime(`${this.#root}/${name}`, date, date);
    }
    this.#stamps = new Map(this.#files(""));
  }

  /** Gives the files that were written or deleted since the last call. */
  changes() {
    const stamps = new Map(this.#files(""));
    /** @type {import("./store.js").Changes} */
    const changes = new Map();
    for (const name of this.#stamps.keys()) {
      if (!stamps.has(name)) changes.set(name, null);
    }
    for (const [name, stamp] of stamps) {
      if (stamp === this.#stamps.get(name)) continue;
      changes.set(name, this.#system.readFile(`${this.#root}/${name}`));
    }
    this.#stamps = stamps;
    if ([...changes.keys()].some(isSet)) changes.set(DATES, this.#dates());
    return changes;
  }

  /** Gives the content of the file with the sets' dates, in milliseconds since 1970. */
  #dates() {
    const dates = [...this.#stamps.keys()]
      .filter(isSet)
      .map((name) => [name, Number(this.#system.stat(`${this.#root}/${name}`).mtime)]);
    return new TextEncoder().encode(JSON.stringify(Object.fromEntries(dates)));
  }

  /**
   * Yields each file's name, with a stamp that changes whenever it is written.
   * @param {string} within
   * @returns {Generator<[string, string]>}
   */
  *#files(within) {
    for (const name of this.#system.readdir(`${this.#root}/${within}`)) {
      // The scratch files of disk/writing.py.
      if (name === "." || name === ".." || name.startsWith(".spinsheet-")) continue;
      const { mode, ino, size, mtime } = this.#system.stat(`${this.#root}/${within}${name}`);
      if (this.#system.isDir(mode)) yield* this.#files(`${within}${name}/`);
      else yield [within + name, `${ino} ${size} ${Number(mtime)}`];
    }
  }
}

/** @param {string} name */
function isSet(name) {
  return /\.ya?ml$/i.test(name) && !name.startsWith("out/");
}

/**
 * @param {Uint8Array | null | undefined} stored
 * @returns {Record<string, unknown>}
 */
function readDates(stored) {
  try {
    return JSON.parse(new TextDecoder().decode(stored ?? undefined)) ?? {};
  } catch {
    return {};
  }
}
