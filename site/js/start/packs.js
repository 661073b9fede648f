// The build's packs, named `.bin` since every host knows that: Pyodide itself, and zips of compiled Python.

import { failure, fetchBytes, SITE, startWorker } from "./downloads.js";

const SCRIPT = `${BUILD.runtime}pyodide.js`;
const WASM = `${BUILD.runtime}pyodide.wasm.bin`;
/** @type {Map<string, Promise<Bytes>>} */
const zips = new Map();
/** @type {{worker: Promise<Worker>, died: Promise<never>} | null} */
let unpacker = null;
let underWay = 0;

function hireUnpacker() {
  /** @type {(error: Error) => void} */
  let onFailure = () => {};
  /** @type {Promise<never>} */
  const died = new Promise((_, reject) => {
    onFailure = reject;
  });
  const worker = startWorker("unpacker", onFailure);
  Promise.all([worker, died]).catch(() => {
    unpacker = null;
  });
  return { worker, died };
}

/**
 * @param {Bytes} packed
 * @param {number} size
 * @returns {Promise<Bytes | null>}
 */
async function unpacked(packed, size) {
  unpacker ??= hireUnpacker();
  const { worker, died } = unpacker;
  const { port1, port2 } = new MessageChannel();
  (await worker).postMessage({ packed, size }, [port2, packed.buffer]);
  const answer = new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  return Promise.race([answer, died]).finally(() => port1.close());
}

/**
 * The service worker keeps its packs unpacked, and reading its cache is quicker than asking it.
 * @param {string} path
 */
const findKept = (path) => navigator.serviceWorker?.controller && caches.match(SITE + path).catch(() => undefined);

/**
 * By way of a blob, whose size is known, the bytes are copied once and not twice.
 * @param {Response} kept
 */
export const bytesOf = async (kept) => new Uint8Array(await (await kept.blob()).arrayBuffer());

/** @param {string} path */
async function fetchPack(path) {
  const kept = await findKept(path);
  return kept ? bytesOf(kept) : fetchAndUnpack(path);
}

/**
 * @param {string} path
 * @param {(count: number) => void} [onBytes]
 */
async function fetchAndUnpack(path, onBytes) {
  const size = BUILD.unpackedSizes[path];
  underWay++;
  try {
    const fetching = fetchBytes(path, onBytes);
    unpacker ??= hireUnpacker();
    const fetched = await fetching;
    const bytes = fetched.length === size ? fetched : await unpacked(fetched, size);
    if (!bytes) throw failure(path, "it arrived damaged");
    return bytes;
  } finally {
    if (--underWay === 0) {
      unpacker?.worker.then((worker) => worker.terminate(), Boolean);
      unpacker = null;
    }
  }
}

export const fetchWasm = () => fetchPack(WASM);

/** @param {(count: number) => void} [onBytes] */
export async function compileWasm(onBytes) {
  const kept = await findKept(WASM);
  return kept ? WebAssembly.compileStreaming(kept) : WebAssembly.compile(await fetchAndUnpack(WASM, onBytes));
}

export const fetchScript = async () => new TextDecoder().decode(await fetchPack(`${SCRIPT}.bin`));

/** The browser keeps the compiled code of a script element, and not that of a script run from its text. */
export async function runOrFetchScript() {
  if (!(await findKept(SCRIPT))) return fetchScript();
  return new Promise((resolve) => {
    const handlers = { onload: () => resolve(""), onerror: () => resolve(fetchScript()) };
    document.head.append(Object.assign(document.createElement("script"), { src: SITE + SCRIPT }, handlers));
  });
}

/**
 * A package's zip, fetched once.
 * @param {string} name
 */
export function download(name) {
  const zip = zips.get(name) ?? fetchPack(BUILD.packages[name]);
  zips.set(name, zip);
  zip.catch(() => zips.delete(name));
  return zip;
}

/**
 * @param {string[]} names
 * @returns {Promise<Record<string, Bytes>>}
 */
export async function downloadAll(names) {
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await download(name)])));
}
