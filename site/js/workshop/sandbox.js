// A Python with no network and no storage: a worker in a sandboxed frame, reached by one port.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval'; worker-src data:";
const BOOT_SECONDS = 120;

async function gather(packages) {
  const { fetchBytes, sandboxParts } = window.lusoria;
  const [script, parts] = await Promise.all([
    fetchBytes(BUILD.scripts.sandbox),
    sandboxParts(packages),
  ]);
  return { role: "referee", script: new TextDecoder().decode(script), parts };
}

export class Sandbox {
  #frame = document.createElement("iframe");
  #port;
  #resolve = null;
  isEnded = false;

  /** `ready` gives the outcome of starting, as `call` does of a call. */
  constructor(packages) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => this.#receive(data);
    port1.onmessageerror = () => this.end();
    this.ready = this.#nextOutcome(BOOT_SECONDS);
    gather(packages).then((given) => {
      if (this.isEnded) return;
      const frame = this.#frame;
      frame.hidden = true;
      frame.title = "Sandbox";
      frame.setAttribute("sandbox", "allow-scripts");
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${BUILD.sandboxFrame}</script>`;
      frame.onload = () => frame.contentWindow.postMessage(given, "*", [port2, given.parts.wasm.buffer]);
      document.body.append(frame);
    }, (error) => this.end("died", error.message));
  }

  /** Resolves to {outcome, value}. After "late" or "died", the sandbox has ended. */
  call(message, seconds = 0) {
    if (this.isEnded) return Promise.resolve({ outcome: "died" });
    this.#port.postMessage(message);
    return this.#nextOutcome(seconds);
  }

  end(outcome = "died", value = "") {
    this.isEnded = true;
    this.#port.close();
    this.#frame.remove();
    this.#resolve?.({ outcome, value });
  }

  // Anything but one answer to one call ends the sandbox.
  #receive(message) {
    if (this.#resolve && message && !message.failure) this.#resolve({ outcome: "answered", value: message.value });
    else this.end("died", message?.failure);
  }

  #nextOutcome(seconds) {
    const timer = seconds ? setTimeout(() => this.end("late"), seconds * 1000) : null;
    return new Promise((resolve) => {
      this.#resolve = (result) => {
        clearTimeout(timer);
        this.#resolve = null;
        resolve(result);
      };
    });
  }
}
