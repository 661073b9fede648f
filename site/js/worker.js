// A second Python, for whatever takes longer than a frame. See lusoria/shell/jobs.py.

import { condense } from "./start/memory.js";
import { install, startPyodide } from "./start/pyodide.js";

const dropped = new Set();
let pyodide, jobs;

async function boot({ parts, forSnapshot }) {
  pyodide = await startPyodide(parts, { _makeSnapshot: forSnapshot });
  if (forSnapshot) return postSnapshot();
  jobs = pyodide.pyimport("lusoria.shell.jobs");
  postMessage({});
}

function postSnapshot() {
  pyodide.pyimport("lusoria.browser.snapshot").prepare();
  const snapshot = condense(pyodide.makeMemorySnapshot(), pyodide._module.HEAP8.length);
  postMessage(snapshot, [snapshot.bytes.buffer]);
}

// Lets other messages in between two steps of a job, without a timer's delay.
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

async function run({ number, packages, pickled }) {
  install(pyodide, packages);
  const job = pyodide.toPy(pickled);
  const outcomes = jobs.run(job);
  job.destroy();
  for (await breathe(); !dropped.delete(number); await breathe()) {
    postMessage({ number, state: "running" });
    const { done, value } = outcomes.next();
    if (done) break;
    postMessage({ number, outcome: value.toJs() });
    value.destroy();
  }
  outcomes.destroy();
  postMessage({ number, state: "finished" });
}

onmessage = ({ data }) => {
  if ("drop" in data) return dropped.add(data.drop);
  (data.parts ? boot(data) : run(data)).catch((error) => {
    console.error(error);
    postMessage({ state: "broken", reason: String(error) });
  });
};
