// A worker that unpacks downloads, while the page gets on with starting.

import { prepare, unpack } from "./unpack.js";

prepare();
addEventListener("message", async ({ data: { packed, size }, ports: [port] }) => {
  const bytes = await unpack(packed, size).catch(() => null);
  port.postMessage(bytes, bytes ? [bytes.buffer] : []);
});
