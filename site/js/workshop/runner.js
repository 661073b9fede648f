// Starts the referee and the bot, and lays a line between them. Each has a sandbox of its own, so
// the seed and the covered mines are never in the bot's memory. See courier.js.

import { Sandbox } from "./sandbox.js";

const CONNECT_SECONDS = 10;
// After Stop, a sandbox that is done with its call this soon is kept for the next run.
const PATIENCE_MS = 500;
const IDLE_MS = 180000;

export class Runner {
  #packages;
  #sandboxes = {};
  #hasRun = false;
  #busy = null;
  #current = null;
  #playing = 0;
  #idleTimer = null;
  #finished = Promise.resolve();

  constructor(packages) {
    this.#packages = packages;
  }

  /** The next bot gets a Python that is clean of the last one. */
  prepare() {
    this.stop();
    if (this.#hasRun) this.#sandboxes.bot?.end();
    this.#hasRun = false;
  }

  /** `tell(kind, payload)` hears "began", and then each "progress", or "refused". */
  run(order, tell) {
    this.stop();
    this.#hasRun = true;
    const run = (this.#current = { tell: (...news) => this.#current === run && tell(...news) });
    this.#playing++;
    this.#finished = this.#finished
      .then(() => this.#play(run, order))
      .catch((error) => run.tell("refused", error.message))
      .finally(() => {
        this.#playing--;
        this.#endWhenIdle();
      });
  }

  stop() {
    const busy = this.#busy;
    this.#current = null;
    if (!busy) return;
    setTimeout(() => {
      if (this.#busy === busy) busy.sandbox.end();
    }, PATIENCE_MS);
  }

  close() {
    this.#current = null;
    for (const sandbox of Object.values(this.#sandboxes)) sandbox.end();
  }

  #endWhenIdle() {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#playing || this.close(), IDLE_MS);
  }

  #sandbox(role) {
    if (this.#sandboxes[role]?.isEnded ?? true) this.#sandboxes[role] = new Sandbox(role, this.#packages);
    return this.#sandboxes[role];
  }

  async #started(role) {
    const sandbox = this.#sandbox(role);
    const { outcome, value } = await sandbox.ready;
    if (outcome !== "answered") throw new Error(`The sandbox could not start. ${value}`.trim());
    return sandbox;
  }

  async #call(sandbox, message, seconds) {
    this.#busy = { sandbox };
    const result = await sandbox.call(message, seconds, message.line ? [message.line] : []);
    this.#busy = null;
    return result;
  }

  async #play(run, order) {
    const isStopped = () => this.#current !== run;
    if (isStopped()) return;
    const [referee] = await Promise.all([this.#started("referee"), this.#started("bot")]);
    run.tell("began");
    let bot = null;
    for (let message = { order }; !isStopped(); message = { isBotEnded: bot?.isEnded }) {
      if (!bot) [bot, message.line] = await this.#connectedBot();
      const { outcome, value } = await this.#call(referee, message);
      if (isStopped()) break;
      if (outcome !== "answered") {
        console.error(value);
        throw new Error("The referee stopped. Your code is safe, so try that again.");
      }
      if (value.isBotLost) {
        bot.end();
        bot = null;
      }
      if (value.progress.length) run.tell("progress", value.progress);
      if (value.isOver) return;
    }
    // Whichever of them is still too busy to answer is ended.
    await Promise.all([referee, bot].map((each) => each?.call({ isStopped: true }, PATIENCE_MS / 1000)));
  }

  async #connectedBot() {
    const bot = await this.#started("bot");
    const { port1, port2 } = new MessageChannel();
    await this.#call(bot, { line: port1 }, CONNECT_SECONDS);
    return [bot, port2];
  }
}
