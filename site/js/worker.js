// A second Python, for whatever takes longer than a frame. See lusoria/shell/jobs.py.

import { install } from "./packages.js";
import { startPython } from "./python.js";

const dropped = new Set();
let python = null;

async function boot(site) {
  const pyodide = await startPython(site);
  const { mount } = pyodide.pyimport("lusoria.browser.packages");
  return { pyodide, mount, jobs: pyodide.pyimport("lusoria.shell.jobs") };
}

// Lets other messages in between two steps of a job, without a timer's delay.
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

async function run({ number, packages, pickled, site }) {
  const { pyodide, mount, jobs } = await (python ??= boot(site));
  for (const archive of await install(pyodide, packages, site)) mount(archive);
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
  run(data).catch((error) => {
    console.error(error);
    postMessage({ state: "broken" });
  });
};
