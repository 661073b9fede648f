// One bot's sandbox, as the referee holds it: a worker of its own, with a Python of its own.
// It starts from a copy of the referee's memory that was made before the referee was told anything.

// The bot's own alarm rings at the limit. This is for a bot that will not stop.
const GRACE_SECONDS = 1;
// An answer may be waiting behind the referee's own work, which must not count against the bot.
const SECOND_LOOK_MS = 500;

/**
 * @typedef {"late" | "died" | "garbled"} Loss
 * @typedef {object} Template
 * @property {string} script inside.js
 * @property {{script: string, wasm: WebAssembly.Module, library: Bytes, packages: Record<string, Bytes>,
 *   snapshot: import("../start/memory.js").Snapshot}} parts
 */

export class Cell {
  #worker = new Worker(location.href, { type: "module" });
  #port;
  #onLoss;
  /** @type {number[]} The time limit of each unanswered message. */
  #limits = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #deadline;

  /**
   * A bot can post what it likes. Anything but an answer is a loss.
   * @param {Template} template
   * @param {(text: string, grownBytes: number) => void} onAnswer
   * @param {(how: Loss) => void} onLoss
   */
  constructor({ script, parts }, onAnswer, onLoss) {
    const { port1, port2 } = new MessageChannel();
    const [library, bytes] = [parts.library.slice(), parts.snapshot.bytes.slice()];
    const own = { ...parts, library, snapshot: { ...parts.snapshot, bytes } };
    this.#worker.postMessage({ role: "bot", script, parts: own }, [port2, library.buffer, bytes.buffer]);
    this.#worker.onerror = (event) => event.preventDefault();
    this.#port = port1;
    this.#onLoss = onLoss;
    port1.onmessageerror = () => onLoss("garbled");
    port1.onmessage = ({ data }) => {
      this.#limits.shift();
      this.#awaitAnswer();
      const [text, grown] = Array.isArray(data) ? data : [];
      if (typeof text !== "string" || typeof grown !== "number") onLoss("died");
      else if (text.length > BUILD.fileLimit) onLoss("garbled");
      else onAnswer(text, grown);
    };
  }

  /**
   * @param {Uint8Array} message
   * @param {number} seconds 0 is for ever.
   */
  send(message, seconds) {
    this.#port.postMessage(message);
    if (this.#limits.push(seconds) === 1) this.#awaitAnswer();
  }

  end() {
    clearTimeout(this.#deadline);
    this.#port.onmessage = this.#port.onmessageerror = null;
    this.#port.close();
    this.#worker.terminate();
  }

  #awaitAnswer() {
    clearTimeout(this.#deadline);
    const [seconds] = this.#limits;
    const lookAgain = () => {
      this.#deadline = setTimeout(() => this.#onLoss("late"), SECOND_LOOK_MS);
    };
    if (seconds) this.#deadline = setTimeout(lookAgain, (seconds + GRACE_SECONDS) * 1000);
  }
}
