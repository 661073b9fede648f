// Runs in_pyodide.py under Pyodide, whose Python alone can write the bytecode that it reads.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Without column numbers the bytecode is a tenth smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.mkdir("/job");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: process.argv[2] }, "/job");
pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
