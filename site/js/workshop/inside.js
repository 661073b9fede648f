// The worker in a sandbox. It can fetch nothing, so all that Python needs is posted in.
// frame.js runs this as the body of a function of `given` and `port`.

import { condense } from "../start/memory.js";
import { startPyodide } from "../start/pyodide.js";
import { Courier } from "./courier.js";

const SIGINT = 2;

const boot = (parts) =>
  startPyodide(parts, { env: { PYTHONHASHSEED: "0" }, stdout() {}, stderr() {}, _makeSnapshot: !parts.snapshot });

function withBytes(pyodide, array, use) {
  const bytes = pyodide.toPy(array);
  try {
    return use(bytes);
  } finally {
    bytes.destroy();
  }
}

async function answerWith(work) {
  try {
    port.postMessage({ value: await work() });
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
}

const roles = {
  async bot() {
    // Bots may share an origin. These are the ways to speak to another, or to get such a way back.
    for (const name of ["BroadcastChannel", "Worker", "SharedWorker"]) delete self[name];
    // Given as a bare buffer, the library is not copied again.
    const pyodide = await boot({ ...given.parts, library: given.parts.library.buffer });
    // Python polls this "buffer" for signals. A getter makes it an alarm clock with no shared
    // memory, so an endless loop ends with its line number and the interpreter lives on.
    let deadline = Infinity;
    pyodide.setInterruptBuffer({
      get 0() {
        if (Date.now() <= deadline) return 0;
        deadline = Infinity;
        return SIGINT;
      },
      set 0(_) {},
    });
    const alarm = (seconds) => void (deadline = seconds ? Date.now() + seconds * 1000 + 1 : Infinity);
    const lodger = pyodide.pyimport("lusoria.runner.lodger").Lodger(alarm);
    const heap = () => pyodide._module.HEAP8.length;
    const heapAtFirst = heap();
    port.onmessage = ({ data }) => {
      try {
        port.postMessage([withBytes(pyodide, data, (bytes) => lodger.serve(bytes)), heap() - heapAtFirst]);
      } catch {
        port.postMessage(null);
      }
    };
  },

  async referee() {
    const parts = { ...given.parts, wasm: await WebAssembly.compile(given.parts.wasm) };
    delete given.parts;
    const pyodide = await boot(parts);
    pyodide.pyimport("lusoria.runner.lodger").prepare();
    const snapshot = condense(pyodide.makeMemorySnapshot(), pyodide._module.HEAP8.length);
    const template = { script: given.script, parts: { ...parts, snapshot } };
    const courier = new Courier(template, (order, lines) => {
      const { Relay } = pyodide.pyimport("lusoria.runner.relay");
      return withBytes(pyodide, order, (bytes) => Relay(bytes, lines, navigator.hardwareConcurrency || 1));
    });
    port.onmessage = ({ data }) => answerWith(() => courier.handle(data));
    port.postMessage({});
  },
};

roles[given.role]().catch((error) => port.postMessage({ failure: String(error) }));
