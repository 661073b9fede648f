// The worker in a sandbox. It can fetch nothing, so the page posts in all that Python needs.
// frame.js runs this as the body of a function of `given` and `port`.

import { startPyodide } from "../start/pyodide.js";
import { answerOn, Courier } from "./courier.js";

const SIGINT = 2;

const boot = ({ parts }) => startPyodide(parts, { env: { PYTHONHASHSEED: "0" }, stdout() {}, stderr() {} });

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
    const serve = (message) => withBytes(pyodide, message, (bytes) => guest.serve(bytes));
    return ({ line }) => line && answerOn(line, serve);
  },

  referee(pyodide) {
    const { Relay } = pyodide.pyimport("lusoria.runner.relay");
    const courier = new Courier((order, send) => withBytes(pyodide, order, (bytes) => Relay(bytes, send)));
    return (message) => courier.handle(message);
  },
};

async function answerWith(work) {
  try {
    port.postMessage({ value: await work() });
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
}

boot(given).then((pyodide) => answerWith(() => {
  const serve = roles[given.role](pyodide);
  port.onmessage = ({ data }) => answerWith(() => serve(data));
}), (error) => port.postMessage({ failure: String(error) }));
