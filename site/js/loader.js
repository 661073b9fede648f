// Starts PyScript. Every download begins at once, and the bar shows how far they are.

import { SITE, importScript } from "./start/downloads.js";
import { download, downloadAll, runOrFetchScript } from "./start/packs.js";
import { plainParts, startQuickest } from "./start/parts.js";
import { install as installInto, startPyodide } from "./start/pyodide.js";
import * as snapshot from "./start/snapshot.js";

export { SITE };
const UNUSED_PLUGINS = ["codemirror", "deprecations-manager", "donkey", "py-editor", "py-game", "py-terminal", "error"];
// Downloads fill this much of the bar, and starting Python the rest.
const DOWNLOAD_SHARE = 0.9;

export let pyodide = null;
let received = 0;

function showProgress(count) {
  received += count;
  const bar = document.querySelector("#loading progress");
  // Each new value costs a repaint, while Python needs every core.
  if (bar) bar.value = Math.floor((20 * DOWNLOAD_SHARE * received) / BUILD.wasmBytes) / 20;
}

function fail(error) {
  if ("started" in document.documentElement.dataset) return;
  const reason = String(error?.message ?? error).trim().split("\n").pop();
  window.lusoriaGuard.fail(`Lusoria could not start. ${reason}`);
}

// What fails inside a restored Python may well work in a plain one.
function failInPython(error) {
  if (!snapshot.isUnproven()) return fail(error);
  snapshot.giveUp();
  location.reload();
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

async function startPython() {
  if (!globalThis.WebAssembly) throw new Error("This browser has WebAssembly turned off.");
  if (location.protocol === "file:") throw new Error("The site must be served over HTTP, not opened as a file.");
  pyodide = await startQuickest(startPyodide, plainParts(["core"], runOrFetchScript(), showProgress));
  return pyodide;
}

async function startPyScript(app) {
  const interpreter = new URL(BUILD.scripts.interpreter, SITE);
  // PyScript reads its configuration from the first script as it is imported.
  const config = JSON.stringify({
    interpreter,
    plugins: UNUSED_PLUGINS.map((name) => `!${name}`),
    packages_cache: "never",
  });
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: `from lusoria.browser.${app} import start; start()` });
  script.setAttribute("config", config);
  // Without a configuration of its own, the MicroPython half would fetch every plug-in.
  const unusedHalf = Object.assign(document.createElement("mpy-config"), { textContent: config });
  document.head.append(script, unusedHalf);
  const restoreIndexedDb = hideIndexedDb();
  const [{ hooks }] = await Promise.all([importScript("pyscript"), importScript("interpreter")]);
  hooks.main.onReady.add(({ io }) => {
    restoreIndexedDb();
    io.stderr = failInPython;
  });
}

/** Returns the promise of the interpreter. */
export function load(likelyPackage, app = "app") {
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  addEventListener("lusoria:ready", snapshot.proven, { once: true });
  const starting = startPython();
  Promise.all([starting, startPyScript(app)]).catch(fail);
  if (Object.hasOwn(BUILD.packages, likelyPackage)) download(likelyPackage).catch(() => {});
  return starting;
}

/** Resolves to why it failed, or to nothing. */
export function install(names) {
  return downloadAll(names).then((packages) => installInto(pyodide, packages), (error) => error.message);
}
