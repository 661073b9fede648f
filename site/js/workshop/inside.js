// The worker in a sandbox. It can fetch nothing, so Pyodide is bundled here and the page posts in
// the rest. frame.js runs this as the body of a function of `given` and `port`.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const NOWHERE = "https://sandbox.invalid/";
const SIGINT = 2;

async function boot({ wasm, lock, library, packages }) {
  const plainFetch = fetch;
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const pyodide = await loadPyodide({
    createPyodideModule,
    lockFileContents: lock,
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    env: { PYTHONHASHSEED: "0" },
    stdout() {},
    stderr() {},
  });
  globalThis.fetch = plainFetch;
  for (const [name, zip] of packages) pyodide.FS.writeFile(`/${name}.zip`, zip);
  pyodide.runPython("import sys; sys.path.append('/core.zip')");
  const { mount } = pyodide.pyimport("lusoria.browser.packages");
  for (const [name] of packages) mount(`/${name}.zip`);
  return pyodide;
}

function withBytes(pyodide, array, use) {
  const bytes = pyodide.toPy(array);
  try {
    return use(bytes);
  } finally {
    bytes.destroy();
  }
}

const roles = {
  bot(pyodide) {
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
    const guest = pyodide.pyimport("lusoria.runner.guest").Guest(alarm);
    return (request) => withBytes(pyodide, request, (bytes) => guest.serve(bytes));
  },

  referee(pyodide) {
    const { Relay } = pyodide.pyimport("lusoria.runner.relay");
    let relay = null;
    return ({ order, outcome = "", text = "" }) => {
      if (order) {
        relay?.destroy();
        relay = withBytes(pyodide, order, (bytes) => Relay(bytes));
      }
      const step = relay.step(outcome, text);
      const [kind, payload, seconds] = step.toJs();
      step.destroy();
      return { kind, payload, seconds };
    };
  },
};

function answerWith(work) {
  try {
    port.postMessage({ value: work() });
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
}

boot(given).then((pyodide) => answerWith(() => {
  const serve = roles[given.role](pyodide);
  port.onmessage = ({ data }) => answerWith(() => serve(data));
}), (error) => port.postMessage({ failure: String(error) }));
