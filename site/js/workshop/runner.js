// Starts the referee, which gives each bot a sandbox of its own. So the seed, the covered mines and
// the other bots are never in a bot's memory. See courier.js.

import { Sandbox } from "./sandbox.js";

// After Stop, a referee that is done with its call this soon is kept for the next run.
const PATIENCE_MS = 500;
const IDLE_MS = 180000;

export class Runner {
  #packages;
  #referee = null;
  #call = null;
  #current = null;
  #idleTimer = null;
  #finished = Promise.resolve();
  // The sandboxes end with the page, though it may come back from the back-forward cache.
  #leave = () => {
    this.#current?.tell("stop");
    this.#end();
  };

  constructor(packages) {
    this.#packages = packages;
    addEventListener("pagehide", this.#leave);
  }

  /** The page's Python hears "run:began", and then each progress, or "run:refused", or "stop". */
  run(order) {
    this.stop();
    const { post } = window.lusoria.inbox;
    const run = (this.#current = {
      tell: (act, value = "") => this.#current === run && post(["act", act, value]),
      report: (progress) => this.#current === run && post(["job", 0], progress),
    });
    this.#finished = this.#finished
      .then(() => this.#play(run, order))
      .catch((error) => run.tell("run:refused", error.message))
      .finally(() => {
        if (this.#current === run) this.#current = null;
        clearTimeout(this.#idleTimer);
        this.#idleTimer = setTimeout(() => this.#current || this.#end(), IDLE_MS);
      });
  }

  /** For a game that the page referees. Gives the bot's answer, or how it was lost. */
  async ask(message, seconds, isFirst) {
    const referee = isFirst ? await this.#started().catch(() => null) : this.#referee;
    const answer = await referee?.call({ question: { message, seconds, isFirst } });
    return answer?.outcome === "answered" ? answer.value : "left";
  }

  stop() {
    const [referee, call] = [this.#referee, this.#call];
    this.#current = null;
    if (call) setTimeout(() => this.#call === call && referee.end(), PATIENCE_MS);
  }

  close() {
    removeEventListener("pagehide", this.#leave);
    this.#end();
  }

  #end() {
    this.#current = null;
    this.#referee?.end();
  }

  async #started() {
    if (this.#referee?.isEnded ?? true) this.#referee = new Sandbox(this.#packages);
    const referee = this.#referee;
    const { outcome, value } = await referee.ready;
    if (outcome !== "answered") throw new Error(`The sandbox could not start. ${value}`.trim());
    return referee;
  }

  async #play(run, order) {
    const isStopped = () => this.#current !== run;
    if (isStopped()) return;
    const referee = await this.#started();
    run.tell("run:began");
    for (let message = { order }; !isStopped(); message = {}) {
      this.#call = message;
      const { outcome, value } = await referee.call(message);
      this.#call = null;
      if (isStopped()) break;
      if (outcome !== "answered") {
        console.error(value);
        throw new Error("The referee stopped. Your code is safe, so try that again.");
      }
      if (value.progress.length) run.report(value.progress);
      if (value.isOver) break;
    }
    await referee.call({ isStopped: true }, PATIENCE_MS / 1000);
  }
}
