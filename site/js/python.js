// Starts Pyodide with our compiled standard library and our core, in the page or in the worker.

import { archivePath, download, fetchOk, install } from "./packages.js";

const SLOW_MS = 1000;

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

// Where it can, Pyodide runs async Python on stacks of its own, for a `run_sync` that we never call.
// Chromium's heap profiler, which is on for some of its users, reads past their end and kills the tab.
function withholdStackSwitching() {
  delete WebAssembly.Suspending;
}

/** On a slow connection, `watch` is given a copy of the largest download, to follow its progress. */
export async function startPython(site, watch) {
  withholdStackSwitching();
  const runtime = new URL(BUILD.runtime, site).href;
  const core = download("core", site);
  const library = download("startup", site).then((zip) => new Response(zip));
  // Copying the stream costs a twentieth of a quick start, where there is nothing to follow.
  const isSlow = Promise.race([library.then(() => false), new Promise((late) => setTimeout(late, SLOW_MS, true))]);
  const wasm = Promise.all([fetchOk(`${runtime}pyodide.asm.wasm`), isSlow]).then(([response, slow]) => {
    if (slow && watch) watch(response.clone());
    return response;
  });
  const arrived = Promise.all([wasm, library, core]);
  answerWith(new Map([[`${runtime}pyodide.asm.wasm`, wasm], [`${runtime}python_stdlib.zip`, library]]));
  const started = Promise.all([import(`${runtime}pyodide.mjs`), import(`${runtime}pyodide.asm.mjs`)])
    .then(([{ loadPyodide }]) => loadPyodide({ indexURL: runtime, lockFileContents: BUILD.lock, packageBaseUrl: runtime }));
  const [pyodide] = await Promise.all([started, arrived]);
  await install(pyodide, ["core"], site);
  // First on the path, so that its compiled `pyscript` is found before PyScript's source.
  pyodide.runPython(`import sys; sys.path.insert(0, "${archivePath("core")}")`);
  return pyodide;
}
