// Starts Pyodide with our compiled standard library and our core, in the page or in the worker.

import { archivePath, download, fetchOk, install } from "./packages.js";

// Pyodide asks for its files late and one by one, so it is handed ours, already under way.
function answerWith(early) {
  const plainFetch = fetch;
  globalThis.fetch = (resource, options) => {
    const response = early.get(String(resource));
    early.delete(String(resource));
    if (!early.size) globalThis.fetch = plainFetch;
    return response ?? plainFetch(resource, options);
  };
}

/** `watch` is given a copy of the largest download, to follow its progress. */
export async function startPython(site, watch) {
  const runtime = new URL(BUILD.runtime, site).href;
  const wasm = fetchOk(`${runtime}pyodide.asm.wasm`);
  const library = download("startup", site).then((zip) => new Response(zip));
  const arrived = Promise.all([wasm, library, download("core", site), watch && wasm.then((response) => watch(response.clone()))]);
  answerWith(new Map([[`${runtime}pyodide.asm.wasm`, wasm], [`${runtime}python_stdlib.zip`, library]]));
  const started = Promise.all([import(`${runtime}pyodide.mjs`), import(`${runtime}pyodide.asm.mjs`)])
    .then(([{ loadPyodide }]) => loadPyodide({ indexURL: runtime, lockFileContents: BUILD.lock, packageBaseUrl: runtime }));
  const [pyodide] = await Promise.all([started, arrived]);
  await install(pyodide, ["core"], site);
  // First on the path, so that its compiled `pyscript` is found before PyScript's source.
  pyodide.runPython(`import sys; sys.path.insert(0, "${archivePath("core")}")`);
  return pyodide;
}
