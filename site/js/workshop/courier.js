// The two ends of the line between the referee's sandbox and the bot's. The page lays the line and
// asks for progress, and no move passes through it. See lusoria/runner/relay.py.

// The bot's own alarm rings at the limit. This is for a bot that will not stop.
const GRACE_SECONDS = 1.5;
const PROGRESS_MS = 200;

/**
 * @typedef {object} Relay
 * @property {boolean} is_over
 * @property {(text: string) => boolean} answered
 * @property {(how: "late" | "died" | "garbled") => void} lose_bot
 * @property {() => PythonBytes} progress
 * @property {() => void} destroy
 * @typedef {{toJs(): Uint8Array, destroy(): void}} PythonBytes
 * @typedef {(order: Uint8Array, send: (message: PythonBytes, seconds: number) => void) => Relay} MakeRelay
 */

/**
 * The bot's end. A Python that has died answers null.
 * @param {MessagePort} line
 * @param {(message: Uint8Array) => string} serve
 */
export function answerOn(line, serve) {
  line.onmessage = ({ data }) => {
    try {
      line.postMessage(serve(data));
    } catch {
      line.postMessage(null);
    }
  };
}

/** The referee's end. */
export class Courier {
  #makeRelay;
  /** @type {Relay | null} */
  #relay = null;
  /** @type {MessagePort | null} */
  #line = null;
  /** @type {{message: Uint8Array, seconds: number}[]} */
  #unanswered = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #deadline;
  /** @type {unknown} */
  #failure = null;
  #wake = () => {};

  /** @param {MakeRelay} makeRelay */
  constructor(makeRelay) {
    this.#makeRelay = makeRelay;
  }

  /**
   * Take what the page has to say, and answer with the progress of the next moment.
   * @param {{order?: Uint8Array, line?: MessagePort, isBotEnded?: boolean, isStopped?: boolean}} message
   */
  async handle({ order, line, isBotEnded, isStopped }) {
    if (order || isStopped) {
      this.#hangUp();
      this.#relay?.destroy();
      this.#relay = order ? this.#makeRelay(order, (...sent) => this.#send(...sent)) : null;
    }
    const relay = this.#relay;
    if (!relay) return null;
    if (line) this.#connect(line, relay);
    if (isBotEnded && this.#line) this.#loseBot(relay, "died");
    if (this.#line && !relay.is_over && !this.#failure) {
      await new Promise((resolve) => {
        this.#wake = () => resolve(null);
        setTimeout(resolve, PROGRESS_MS);
      });
    }
    if (this.#failure) throw this.#failure;
    const bytes = relay.progress();
    const progress = bytes.toJs();
    bytes.destroy();
    return { progress, isOver: relay.is_over, isBotLost: !this.#line };
  }

  /**
   * @param {MessagePort} line
   * @param {Relay} relay
   */
  #connect(line, relay) {
    this.#line = line;
    line.onmessage = ({ data }) => this.#guarded(() => this.#receive(relay, data));
    line.onmessageerror = () => this.#guarded(() => this.#loseBot(relay, "garbled"));
    for (const { message } of this.#unanswered) line.postMessage(message);
    this.#awaitAnswer(relay);
  }

  /**
   * @param {PythonBytes} bytes
   * @param {number} seconds
   */
  #send(bytes, seconds) {
    const message = bytes.toJs();
    this.#unanswered.push({ message, seconds });
    this.#line?.postMessage(message);
  }

  /**
   * A bot can post what it likes. Anything but one text for one message costs it the line.
   * @param {Relay} relay
   * @param {unknown} answer
   */
  #receive(relay, answer) {
    if (relay.is_over) return;
    this.#unanswered.shift();
    if (typeof answer !== "string") this.#loseBot(relay, "died");
    else if (answer.length > BUILD.fileLimit || !relay.answered(answer)) this.#loseBot(relay, "garbled");
    else if (relay.is_over) this.#wake();
    else this.#awaitAnswer(relay);
  }

  /**
   * The wait starts once the referee is idle, so that its own work never counts against the bot.
   * @param {Relay} relay
   */
  #awaitAnswer(relay) {
    clearTimeout(this.#deadline);
    const seconds = this.#unanswered[0]?.seconds;
    const giveUp = () => this.#guarded(() => this.#loseBot(relay, "late"));
    if (seconds) this.#deadline = setTimeout(giveUp, (seconds + GRACE_SECONDS) * 1000);
  }

  /**
   * @param {Relay} relay
   * @param {"late" | "died" | "garbled"} how
   */
  #loseBot(relay, how) {
    if (relay.is_over) return;
    this.#hangUp();
    relay.lose_bot(how);
    this.#wake();
  }

  #hangUp() {
    clearTimeout(this.#deadline);
    if (this.#line) this.#line.onmessage = null;
    this.#line?.close();
    this.#line = null;
    this.#unanswered = [];
  }

  /** @param {() => void} work */
  #guarded(work) {
    try {
      work();
    } catch (error) {
      this.#failure = error;
      this.#wake();
    }
  }
}
