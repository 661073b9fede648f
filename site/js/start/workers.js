// Starts a second Python in worker.js: to run jobs, or to make the snapshot.

import { startWorker } from "./downloads.js";
import { arrived, plainParts, startQuickest } from "./parts.js";
import * as snapshot from "./snapshot.js";

/**
 * Gives the worker and its first answer.
 * @param {import("./pyodide.js").Parts} parts
 * @param {boolean} forSnapshot
 * @returns {Promise<{worker: Worker, answer: import("./memory.js").Snapshot}>}
 */
function start(parts, forSnapshot) {
  return new Promise((resolve, reject) => {
    const starting = startWorker("worker", fail);
    /** @param {unknown} error */
    function fail(error) {
      starting.then((worker) => worker.terminate(), Boolean);
      reject(error);
    }
    Promise.all([starting, arrived(parts)]).then(([worker, given]) => {
      worker.onmessage = ({ data }) =>
        data.state === "broken" ? fail(data.reason) : resolve({ worker, answer: data });
      worker.postMessage({ parts: given, forSnapshot }, given.snapshot ? [given.snapshot.bytes.buffer] : []);
    }, fail);
  });
}

/** Resolves once its Python is up. */
export async function startJobWorker() {
  const { worker } = await startQuickest((parts) => start(parts, false), plainParts(["core"]));
  snapshot.proven();
  return worker;
}

/** It is made here and not by the build, so it costs no download. One tab makes it for all. */
export async function makeSnapshot() {
  await navigator.locks.request("lusoria-snapshot", async () => {
    if (!(await snapshot.isWanted())) return;
    const { worker, answer } = await start(plainParts(snapshot.PACKAGES), true);
    worker.terminate();
    await snapshot.keep(answer);
  });
}
