// What buttons have asked of one table, until it is answered.

import { notice } from "./ui/dialog.js";
import { whyNot } from "./why-not.js";

export class Requests {
  #connection;
  #table;
  #waiting = new Map();

  /** `table` is anything with its `code`, or without one if the table is yet to be made. */
  constructor(connection, table) {
    this.#connection = connection;
    this.#table = table;
  }

  /** The same request, made again before the answer, is not sent again. */
  once(message, tell) {
    const key = JSON.stringify(message);
    if (!this.#waiting.has(key)) {
      const answer = this.deliver(message, tell).finally(() => this.#waiting.delete(key));
      this.#waiting.set(key, answer);
    }
    return this.#waiting.get(key);
  }

  /** Resolves with whether it was done, having said why if not. */
  async deliver(message, tell = notice) {
    const answer = await this.#connection?.confirm(message);
    if (answer?.type === "done") return true;
    if (answer && this.#connection) tell(whyNot(answer, this.#table));
    return false;
  }

  /** The player has gone, and is told of no more refusals. */
  end() {
    this.#connection = null;
  }
}
