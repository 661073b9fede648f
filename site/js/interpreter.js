// PyScript imports this in place of pyodide.mjs, and gets the interpreter that loader.js has
// already set going.

// Before any script, PyScript writes out the source of its Python package. Ours is there, compiled.
const PREAMBLE = "import os as _os\nfrom pathlib import Path as _Path\n";

export async function loadPyodide() {
  const pyodide = await window.lusoria.starting;
  const runPythonAsync = async (code) => code.startsWith(PREAMBLE) || pyodide.runPythonAsync(code);
  return Object.create(pyodide, { runPythonAsync: { value: runPythonAsync } });
}
