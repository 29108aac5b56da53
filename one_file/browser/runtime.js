/** Starts Pyodide in a worker, from the parts in the page. */

import "./not_classic.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error: Emscripten's half has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { unpacked } from "./parts.js";

/**
 * @param {{runtime: string, stdlib: string}} parts
 * @param {import("pyodide").Lockfile["info"]} info That of Pyodide's lock file.
 */
export function startPyodide(parts, info) {
  // Pyodide would fetch these two. Nothing else is fetched, and the page's policy would forbid it.
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? unpacked(parts.runtime, "application/wasm")
      : unpacked(parts.stdlib);
  return loadPyodide({
    indexURL: "file:///pyodide/",
    lockFileContents: { info, packages: {} },
    createPyodideModule,
    env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/packages" },
  });
}
