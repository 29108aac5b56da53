/** Python, off the page's thread. authoring/web/worker.py is the other half. */

import { Folder } from "./folder.js";
import { startPyodide } from "./runtime.js";
import { Typesetter } from "./typesetter.js";

const SETS = "/Spinsheet";

/** @type {object[]} */
const inbox = [];
let wake = () => {};
/** @type {PromiseWithResolvers<Record<"packages" | "fonts", {name: string, bytes: Uint8Array}[]>>} */
const unpacking = Promise.withResolvers();

/** @param {unknown} error */
const fail = (error) => postMessage({ failed: String(error) });

globalThis.onmessage = ({ data }) => {
  if ("parts" in data) serve(data).catch(fail);
  else if ("packages" in data) unpacking.resolve(data);
  else inbox.push(data);
  wake();
};

/**
 * Starts Spinsheet on the stored files, and then lets it take a turn whenever there is work.
 * @param {object} given
 * @param {Record<"runtime" | "stdlib" | "game", string>} given.parts
 *   `game` is empty, except in a copy with one set inside.
 * @param {import("pyodide").Lockfile["info"]} given.info
 * @param {string} given.role
 * @param {import("./store.js").Changes} given.files
 */
async function serve({ parts, info, role, files }) {
  const pyodide = await startPyodide(parts, info);
  const { packages, fonts } = await unpacking.promise;
  // For the tests and the benchmarks, which run Python of their own here.
  Object.assign(globalThis, { pyodide });
  postMessage({ step: "spinsheet" });
  const typesetter = new Typesetter(fonts);
  const program = new Folder(pyodide.FS, "/packages");
  for (const { name, bytes } of packages) program.put(name, bytes);
  for (const { name, bytes } of fonts) program.put(`templates/fonts/${name}`, bytes);
  const sets = new Folder(pyodide.FS, SETS);
  sets.restore(files);

  // Python has looked for the folder already, when it was not there.
  pyodide.runPython("import sys; sys.path_importer_cache.pop('/packages', None)");
  const turn = pyodide
    .pyimport("one_file.start")
    .start(SETS, role, { ...browserFor(sets), typesetter }, parts.game);
  postMessage({ step: "opening" });
  for (;;) {
    const seconds = "Suspending" in WebAssembly ? await turn.callPromising() : turn();
    if (inbox.length) continue;
    let alarm = 0;
    await new Promise((resolve) => {
      wake = () => resolve(undefined);
      if (seconds !== undefined) alarm = setTimeout(resolve, Math.ceil(seconds * 1000));
    });
    clearTimeout(alarm);
  }
}

/**
 * Gives the functions that Python calls, which worker.py describes as `Browser`.
 * @param {Folder} sets
 */
function browserFor(sets) {
  /** @type {[string, string][]} */
  const texts = [];
  return {
    take: () => JSON.stringify(inbox.splice(0)),
    write: (/** @type {string} */ line, /** @type {string} */ text) => texts.push([line, text]),
    flush() {
      // Together, so that no page hears of a save before it hears that it is not yet stored.
      const changes = sets.changes();
      if (changes.size || texts.length) postMessage({ changes, texts: texts.splice(0) });
    },
    pause: () => new Promise((resolve) => setTimeout(resolve)),
  };
}
