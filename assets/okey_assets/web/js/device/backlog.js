// Writes that are still to be made. Play never waits long for one, and none is given up on.

const PATIENCE_MS = 1500;
const RETRY_MS = 5000;

/** Resolves as `promise` does, or with undefined if that fails or takes longer than a moment. */
export function briefly(promise) {
  let timer;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, PATIENCE_MS);
  });
  return Promise.race([promise.catch(() => {}), late]).finally(() => clearTimeout(timer));
}

export class Backlog {
  /** Whether the last try failed. */
  failing = false;
  #jobs = new Map();
  #working = null;
  #slow = false;
  #timer = 0;
  #changed;

  /** `changed` is called when writing stops working, and when it has caught up. */
  constructor(changed = () => {}) {
    this.#changed = changed;
  }

  has(key) {
    return this.#jobs.has(key);
  }

  /** `write` replaces any that waits under this key. Resolves when play may go on. */
  add(key, write) {
    this.#jobs.set(key, write);
    return this.settled();
  }

  async settled() {
    if (!this.#jobs.size) return;
    this.#working ??= this.#work();
    if (this.#slow) return;
    const done = await briefly(this.#working.then(() => true));
    this.#slow = !done && this.#working !== null;
  }

  // One that is too big for the room that is left must not hold back a deletion that makes room.
  async #work() {
    clearTimeout(this.#timer);
    const failed = new Set();
    for (;;) {
      const [key, write] = [...this.#jobs].find(([each]) => !failed.has(each)) ?? [];
      if (!write) break;
      try {
        await write();
        if (this.#jobs.get(key) === write) this.#jobs.delete(key);
      } catch {
        failed.add(key);
      }
    }
    this.#working = null;
    if (failed.size) this.#timer = setTimeout(() => this.settled(), RETRY_MS);
    else this.#slow = false;
    if (this.failing === failed.size > 0) return;
    this.failing = !this.failing;
    this.#changed();
  }
}
