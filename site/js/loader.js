// Starts PyScript. Every download begins at once, and the bar shows how far they are.

import { archivePath, download, install, prefetchRuntime } from "./packages.js";

export const SITE = new URL(".", location.href).href;
const RUNTIME = new URL(BUILD.runtime, SITE);
const START = `
import sys
sys.path.append("${archivePath("core")}")
from lusoria.browser.app import start
start()`;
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
    if (bar) bar.value = (DOWNLOAD_SHARE * received) / BUILD.wasmBytes;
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

async function startPyScript() {
  if (!globalThis.WebAssembly) throw new Error("This browser has WebAssembly turned off.");
  if (location.protocol === "file:") throw new Error("The site must be served over HTTP, not opened as a file.");
  const { wasm, all } = prefetchRuntime(SITE);
  wasm.then((response) => showProgress(response.clone())).catch(fail);
  all.catch(fail);
  const modules = ["pyodide.mjs", "pyodide.asm.mjs"].map((file) => import(new URL(file, RUNTIME)));
  // PyScript reads its configuration from the first script as it is imported.
  const config = JSON.stringify({
    interpreter: new URL("pyodide.mjs", RUNTIME),
    plugins: UNUSED_PLUGINS.map((name) => `!${name}`),
    packages_cache: "never",
  });
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: START });
  script.setAttribute("config", config);
  // Without a configuration of its own, the MicroPython half would fetch every plug-in.
  const unusedHalf = Object.assign(document.createElement("mpy-config"), { textContent: config });
  document.head.append(script, unusedHalf);
  const { hooks } = await import(new URL("core.js", RUNTIME));
  hooks.main.onReady.add(async ({ interpreter, io }) => {
    pyodide = interpreter;
    io.stderr = (error) => (error instanceof Error ? fail(error) : console.error(error));
    await install(pyodide, ["core"], SITE);
  });
  await Promise.all(modules);
}

export function load(likelyPackage) {
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  startPyScript().catch(fail);
  if (Object.hasOwn(BUILD.packages, likelyPackage)) download(likelyPackage, SITE).catch(() => {});
}
