// Fetches the site's files. Every way of failing ends in an error with a plain sentence.

export const SITE = new URL(".", location.href).href;
const STALLED_MS = 30_000;

/** Addresses that have failed. The browser may have kept the bad answer for a year, so it is told to ask again. */
export const suspects = window.lusoriaGuard.suspects;

/**
 * @param {string} path
 * @param {string} reason
 */
export function failure(path, reason) {
  suspects.add(SITE + path);
  return new Error(`${path.split("/").pop()} could not be fetched: ${reason}.`);
}

/**
 * @param {string} path
 * @param {(count: number) => void} [onBytes]
 * @returns {Promise<Bytes>}
 */
export async function fetchBytes(path, onBytes) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let timer = watch();
  let reason = "the network seems to be down";
  try {
    const cache = suspects.delete(SITE + path) ? "reload" : "default";
    const response = await fetch(SITE + path, { cache, signal: stalled.signal });
    reason = response.ok ? "the connection was cut" : `the server answered ${response.status}`;
    if (!response.ok || !response.body) throw new Error(reason);
    const reader = response.body.getReader();
    const chunks = [];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(chunk.value);
      onBytes?.(chunk.value.length);
    }
    return joined(chunks);
  } catch {
    throw failure(path, reason);
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Bytes[]} chunks */
function joined(chunks) {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** @param {string} path */
async function scriptFailure(path) {
  const cut = failure(path, "it did not arrive whole");
  const cause = await window.lusoriaGuard.wrongType(SITE + path);
  return cause ? new Error(cause) : cut;
}

/**
 * One of the build's own workers. `onFailure` hears if it cannot start, or dies.
 * @param {string} name
 * @param {(error: Error) => void} onFailure
 */
export async function startWorker(name, onFailure) {
  const path = BUILD.scripts[name];
  if (suspects.has(SITE + path)) await fetchBytes(path);
  const worker = new Worker(SITE + path, { type: "module" });
  worker.onerror = () => scriptFailure(path).then(onFailure);
  return worker;
}

let imports = 0;

/** @param {string} name */
export async function importScript(name) {
  const path = BUILD.scripts[name];
  // A browser never again tries an address that it has failed to import.
  if (suspects.has(SITE + path)) await fetchBytes(path).then(() => imports++);
  return import(`${SITE}${path}${imports ? `#${imports}` : ""}`).catch(async () => {
    throw await scriptFailure(path);
  });
}
