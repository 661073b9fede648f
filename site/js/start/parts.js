// Gathers what `startPyodide` needs, for the page and for the Pythons that it starts.

import { suspects } from "./downloads.js";
import { compileWasm, download, downloadAll, fetchScript, fetchWasm } from "./packs.js";
import * as snapshot from "./snapshot.js";

/** @typedef {import("./pyodide.js").Parts} Parts */

/** @type {Promise<WebAssembly.Module> | null} */
let compiled = null;

/**
 * The module is compiled once, for the page and its workers.
 * @param {string[]} names
 * @param {Promise<string>} script
 * @param {(count: number) => void} [onBytes] Follows the largest download.
 * @returns {Parts}
 */
export function plainParts(names, script = fetchScript(), onBytes = undefined) {
  compiled ??= compileWasm(onBytes);
  return { wasm: compiled, script, library: download("startup"), packages: downloadAll(names) };
}

/**
 * Runs `start` on the snapshot if there is one, and plainly if there is none or that fails.
 * @template T
 * @param {(parts: Parts) => Promise<T>} start
 * @param {Parts} plain
 * @returns {Promise<T>}
 */
export async function startQuickest(start, plain) {
  Promise.all(Object.values(plain)).catch(() => {});
  const kept = await snapshot.take();
  if (!kept) return start(plain);
  const packages = downloadAll(snapshot.PACKAGES);
  try {
    return await start({ ...plain, packages, snapshot: kept.reading });
  } catch (error) {
    console.warn("Python could not be restored.", error);
    if (suspects.size) snapshot.proven();
    else snapshot.giveUp();
    return start(plain);
  }
}

/**
 * A sandbox is another origin, to which no compiled module can be sent.
 * @param {string[]} names
 */
export function sandboxParts(names) {
  return arrived({
    wasm: fetchWasm(),
    script: fetchScript(),
    library: download("library"),
    packages: downloadAll(names),
  });
}

/**
 * The same, fit to be posted.
 * @param {Parts} parts
 */
export async function arrived(parts) {
  return Object.fromEntries(await Promise.all(Object.entries(parts).map(async ([name, part]) => [name, await part])));
}
