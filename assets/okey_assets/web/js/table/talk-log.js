// What has been said at this table, and how much of it the player has yet to see.

const LINES_KEPT = 50;

export class TalkLog {
  /** `said` messages, oldest first. */
  lines = [];
  #memory = null;
  #newest = -1;
  #unread = [];

  /** The server sends the lines again, so only their numbers are kept here. */
  keepIn(memory) {
    this.#memory = memory;
    const { newest = -1, unread = [] } = memory.get("talk") ?? {};
    [this.#newest, this.#unread] = [newest, unread];
  }

  get unread() {
    return this.lines.filter(({ number }) => this.#unread.includes(number)).length;
  }

  /** Returns whether it is news: a line that this browser has never had. */
  add(said, seen) {
    // A server of release 1.0.0 numbers nothing, and says nothing twice.
    const number = said.number || this.#newest + 1;
    if (this.lines.some((line) => line.number === number)) return false;
    const lines = [...this.lines, { ...said, number }].sort((a, b) => a.number - b.number);
    this.lines = lines.slice(-LINES_KEPT);
    if (number <= this.#newest) return false;
    this.#newest = number;
    this.#keep(seen ? this.#unread : [...this.#unread, number].slice(-LINES_KEPT));
    return true;
  }

  markRead() {
    if (this.#unread.length) this.#keep([]);
  }

  #keep(unread) {
    this.#unread = unread;
    this.#memory.set("talk", { newest: this.#newest, unread });
  }
}
