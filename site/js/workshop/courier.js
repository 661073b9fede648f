// Carries messages between the referee's Python and the bots' sandboxes. The page only asks for
// progress, and no move of a run passes through it. See lusoria/runner/relay.py.

import { Cell } from "./cell.js";

const PROGRESS_MS = 200;
const ASKED = -1;

/**
 * @typedef {object} Relay
 * @property {boolean} is_over
 * @property {(line: number, text: string, grownBytes: number) => boolean} answered
 * @property {(line: number, how: import("./cell.js").Loss) => void} lose
 * @property {() => PythonBytes} progress
 * @property {() => void} destroy
 * @typedef {{toJs(): Uint8Array, destroy(): void}} PythonBytes
 * @typedef {{message: Uint8Array, seconds: number, isFirst: boolean}} Question
 */

export class Courier {
  #template;
  #makeRelay;
  /** @type {Relay | null} */
  #relay = null;
  /** @type {Map<number, Cell>} */
  #cells = new Map();
  /** @type {unknown} */
  #failure = null;
  /** @type {(answer?: string) => void} */
  #wake = () => {};

  /**
   * @param {import("./cell.js").Template} template
   * @param {(order: Uint8Array, lines: Courier) => Relay} makeRelay
   */
  constructor(template, makeRelay) {
    this.#template = template;
    this.#makeRelay = makeRelay;
  }

  /**
   * Take what the page has to say, and answer with the progress of the next moment.
   * @param {{order?: Uint8Array, isStopped?: boolean, question?: Question}} message
   */
  async handle({ order, isStopped, question }) {
    if (order || isStopped || question?.isFirst) {
      for (const line of this.#cells.keys()) this.close(line);
      this.#relay?.destroy();
      this.#relay = order ? this.#makeRelay(order, this) : null;
    }
    if (question) return this.#ask(question);
    const relay = this.#relay;
    if (!relay) return null;
    if (!relay.is_over && !this.#failure) {
      await new Promise((resolve) => {
        this.#wake = resolve;
        setTimeout(resolve, PROGRESS_MS);
      });
    }
    if (this.#failure) throw this.#failure;
    const bytes = relay.progress();
    const progress = bytes.toJs();
    bytes.destroy();
    return { progress, isOver: relay.is_over };
  }

  /**
   * @param {number} line
   * @param {PythonBytes} bytes
   * @param {number} seconds
   */
  send(line, bytes, seconds) {
    const cell =
      this.#cells.get(line) ??
      new Cell(
        this.#template,
        (text, grown) => this.#tell((relay) => relay.answered(line, text, grown) || relay.lose(line, "garbled")),
        (how) => this.#tell((relay) => relay.lose(line, how)),
      );
    this.#cells.set(line, cell);
    cell.send(bytes.toJs(), seconds);
  }

  /** @param {number} line */
  close(line) {
    this.#cells.get(line)?.end();
    this.#cells.delete(line);
  }

  /**
   * For a game that the page referees. Gives the bot's answer, or how it was lost.
   * @param {Question} question
   */
  #ask({ message, seconds, isFirst }) {
    /** @param {string} how */
    const lose = (how) => {
      this.close(ASKED);
      this.#wake(how);
    };
    if (isFirst) this.#cells.set(ASKED, new Cell(this.#template, (text) => this.#wake(text), lose));
    const cell = this.#cells.get(ASKED);
    if (!cell) return "died";
    cell.send(message, seconds);
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  /** @param {(relay: Relay) => unknown} news */
  #tell(news) {
    const relay = this.#relay;
    if (!relay || relay.is_over) return;
    try {
      news(relay);
    } catch (error) {
      this.#failure = error;
    }
    if (this.#failure || relay.is_over) this.#wake();
  }
}
