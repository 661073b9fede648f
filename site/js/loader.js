// Starts PyScript. Every download begins at once, and the bar shows how far they are.

import { download } from "./packages.js";
import { startPython } from "./python.js";

export const SITE = new URL(".", location.href).href;
const START = "from lusoria.browser.app import start; start()";
const UNUSED_PLUGINS = ["codemirror", "deprecations-manager", "donkey", "py-editor", "py-game", "py-terminal", "error"];
// Downloads fill this much of the bar, and starting Python the rest.
const DOWNLOAD_SHARE = 0.9;

export let pyodide = null;
let failure = null;

async function showProgress(wasm) {
  const reader = wasm.body.getReader();
  for (let chunk, received = 0; !(chunk = await reader.read()).done; ) {
    received += chunk.value.length;
    const bar = document.querySelector("#loading progress");
    // Each new value costs a repaint, while Python needs every core.
    if (bar) bar.value = Math.floor((20 * DOWNLOAD_SHARE * received) / BUILD.wasmBytes) / 20;
  }
}

function fail(error) {
  if (failure || "started" in document.documentElement.dataset) return;
  failure = error;
  const show = () => {
    const reason = String(error?.message ?? error).trim().split("\n").pop();
    document.getElementById("failure-reason").textContent = `Lusoria could not start. ${reason}`;
    document.getElementById("failure").hidden = false;
    document.getElementById("loading").hidden = true;
    document.getElementById("retry").onclick = () => location.reload();
  };
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
  else show();
}

// PyScript opens IndexedDB for a package cache that we do not use, and cannot start where
// storage is blocked. It is shown an empty database instead. Returns the way to undo that.
function hideIndexedDb() {
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) }, configurable: true });
  return () => (real ? Object.defineProperty(window, "indexedDB", real) : delete window.indexedDB);
}

async function startPyodide() {
  if (!globalThis.WebAssembly) throw new Error("This browser has WebAssembly turned off.");
  if (location.protocol === "file:") throw new Error("The site must be served over HTTP, not opened as a file.");
  pyodide = await startPython(SITE, showProgress);
  return pyodide;
}

async function startPyScript() {
  const interpreter = new URL(BUILD.scripts.interpreter, SITE);
  // PyScript reads its configuration from the first script as it is imported.
  const config = JSON.stringify({
    interpreter,
    plugins: UNUSED_PLUGINS.map((name) => `!${name}`),
    packages_cache: "never",
  });
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: START });
  script.setAttribute("config", config);
  // Without a configuration of its own, the MicroPython half would fetch every plug-in.
  const unusedHalf = Object.assign(document.createElement("mpy-config"), { textContent: config });
  document.head.append(script, unusedHalf);
  const restoreIndexedDb = hideIndexedDb();
  const [{ hooks }] = await Promise.all([import(new URL(`${BUILD.runtime}core.js`, SITE)), import(interpreter)]);
  hooks.main.onReady.add(({ io }) => {
    restoreIndexedDb();
    io.stderr = fail;
  });
}

/** Returns the promise of the interpreter. */
export function load(likelyPackage) {
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  const starting = startPyodide();
  Promise.all([starting, startPyScript()]).catch(fail);
  if (Object.hasOwn(BUILD.packages, likelyPackage)) download(likelyPackage, SITE).catch(() => {});
  return starting;
}
