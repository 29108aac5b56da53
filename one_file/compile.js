/** Runs compile.py in Pyodide, whose Python is not the one that runs the build. */

import { loadPyodide } from "pyodide";

const [folder] = Reflect.get(globalThis, "process").argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", folder);
pyodide.mountNodeFS("/packages", `${folder}/packages`);
pyodide.runPython(`
import sys
sys.path.append("/packages")
from one_file.compile import compile_ahead
compile_ahead("/packages", "/build/stdlib.zip")
`);
