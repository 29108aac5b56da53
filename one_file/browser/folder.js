/** A folder in Pyodide's memory, and what has changed in it. */

export class Folder {
  /** @type {Map<string, string>} */
  #stamps = new Map();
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
    this.#system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#system.writeFile(path, bytes, { canOwn: true });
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
    return changes;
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
