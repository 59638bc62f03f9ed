// Changes to the table that the host has asked for, and that the server has not yet answered.

export class Wishes {
  #waiting = [];
  #send;
  #changed;

  /** `send(message)` resolves with whether it was done. `changed` is called to show the wishes. */
  constructor(send, changed) {
    this.#send = send;
    this.#changed = changed;
  }

  /** The table as it will be if they all come true. */
  over(table) {
    return Object.assign({}, table, ...this.#waiting);
  }

  /** `fields` are whole values, so that laying them over a table that has them does no harm. */
  async make(message, fields) {
    this.#waiting.push(fields);
    const answer = this.#send(message);
    this.#changed();
    const done = await answer;
    this.#waiting = this.#waiting.filter((each) => each !== fields);
    this.#changed();
    return done;
  }
}
