// Python travels as Zstandard, which is a fifth smaller than gzip and needs nothing of the host.

import { ZSTDDecoder } from "zstddec";

const decoder = new ZSTDDecoder();

export const prepare = () => decoder.init();

/**
 * @param {Bytes} packed
 * @param {number} size Unpacked.
 * @returns {Promise<Bytes | null>} Null if the bytes are damaged.
 */
export async function unpack(packed, size) {
  await prepare();
  const bytes = /** @type {Bytes} */ (decoder.decode(packed, size));
  return bytes.length === size ? bytes : null;
}
