// A snapshot of Python's memory. Half of it is zeros, and copying is most of a restore, so those are left out.

/**
 * @typedef {object} Snapshot
 * @property {Bytes} bytes The pages that were kept, and then Pyodide's own header.
 * @property {string} kept A 1 or a 0 for each page of the memory.
 */

const PAGE = 65536;

/**
 * @param {Uint8Array} whole From `makeMemorySnapshot`: a header, and then the memory.
 * @param {number} memoryBytes
 * @returns {Snapshot}
 */
export function condense(whole, memoryBytes) {
  const header = whole.subarray(0, whole.length - memoryBytes);
  const bytes = new Uint8Array(whole.length);
  let [kept, length] = ["", 0];
  for (let at = header.length; at < whole.length; at += PAGE) {
    const page = whole.subarray(at, at + PAGE);
    const isKept = page.some(Boolean);
    kept += Number(isKept);
    if (!isKept) continue;
    bytes.set(page, length);
    length += PAGE;
  }
  bytes.set(header, length);
  return { bytes: bytes.subarray(0, length + header.length), kept };
}

/**
 * All that Pyodide is given, since `fill` puts the memory back.
 * @param {Snapshot} snapshot
 */
export const header = ({ bytes, kept }) => bytes.slice(kept.replaceAll("0", "").length * PAGE);

/**
 * Pyodide alone cannot restore a memory that had grown.
 * @param {WebAssembly.Memory} memory
 * @param {Snapshot} snapshot
 */
export const makeRoom = (memory, { kept }) => memory.grow(kept.length - memory.buffer.byteLength / PAGE);

/**
 * @param {Uint8Array} memory
 * @param {Snapshot} snapshot
 */
export function fill(memory, { bytes, kept }) {
  let from = 0;
  for (const { 0: run, index } of kept.matchAll(/1+/g)) {
    memory.set(bytes.subarray(from, from + run.length * PAGE), index * PAGE);
    from += run.length * PAGE;
  }
  // The interpreter's closures would otherwise hold these bytes for as long as it lives.
  structuredClone(null, { transfer: [bytes.buffer] });
}
