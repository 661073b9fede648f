// Carries messages between the referee and the bot. Each has a sandbox of its own, so the seed
// and the covered mines are never in the bot's memory. See lusoria/runner/relay.py.

import { Sandbox } from "./sandbox.js";

// The bot's own alarm rings at the limit. This is for a bot that will not stop.
const GRACE_SECONDS = 1.5;
// After Stop, a sandbox that is done with its call this soon is kept for the next run.
const PATIENCE_MS = 300;

export class Runner {
  #packages;
  #sandboxes = {};
  #hasRun = false;
  #busy = null;
  #current = null;
  #finished = Promise.resolve();

  constructor(packages) {
    this.#packages = packages;
  }

  /** Start Python for another bot, clean of the last one, so that Run need not wait for it. */
  prepare() {
    this.stop();
    if (this.#hasRun) this.#sandboxes.bot?.end();
    this.#hasRun = false;
    this.#warm();
  }

  /** `tell(kind, payload)` hears "began", each "played", and then "done" or "refused". */
  run(order, tell) {
    this.stop();
    this.#hasRun = true;
    const run = (this.#current = { tell: (...news) => this.#current === run && tell(...news) });
    this.#finished = this.#finished
      .then(() => this.#play(run, order))
      .catch((error) => run.tell("refused", error.message));
  }

  stop() {
    const busy = this.#busy;
    this.#current = null;
    if (!busy) return;
    setTimeout(() => {
      if (this.#busy !== busy) return;
      busy.sandbox.end();
      this.#warm();
    }, PATIENCE_MS);
  }

  close() {
    this.#current = null;
    for (const sandbox of Object.values(this.#sandboxes)) sandbox.end();
  }

  #warm() {
    this.#sandbox("referee");
    this.#sandbox("bot");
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
    const result = await sandbox.call(message, seconds);
    this.#busy = null;
    return result;
  }

  async #play(run, order) {
    const isStopped = () => this.#current !== run;
    if (isStopped()) return;
    const [referee] = await Promise.all([this.#started("referee"), this.#started("bot")]);
    run.tell("began");
    for (let message = { order }; !isStopped(); ) {
      const { outcome, value: step } = await this.#call(referee, message);
      if (isStopped()) return;
      if (outcome !== "answered") {
        console.error(step);
        throw new Error("The referee stopped. Your code is safe, so try that again.");
      }
      if (step.kind === "done") return run.tell("done");
      if (step.kind === "refused") throw new Error(new TextDecoder().decode(step.payload));
      if (step.kind === "played") run.tell("played", step.payload);
      message = step.kind === "ask" ? await this.#ask(step, isStopped) : {};
    }
  }

  async #ask({ payload, seconds }, isStopped) {
    const bot = await this.#started("bot");
    if (isStopped()) return null;
    const { outcome, value } = await this.#call(bot, payload, seconds && seconds + GRACE_SECONDS);
    const isText = typeof value === "string" && value.length <= BUILD.fileLimit;
    return { outcome, text: outcome === "answered" && isText ? value : "" };
  }
}
