// A Web Lock for each game that this tab plays. Plain HTTP has none, and then every take succeeds.

// The page that this one is a reload of may not have let go yet.
const WAIT_MS = 700;

export class GameLocks {
  /** What releases each lock, by its game's code. */
  #held = new Map();
  #stolen;

  /** `stolen(code)` is called when another tab has taken a game over. */
  constructor(stolen) {
    this.#stolen = stolen;
  }

  /** Resolves with false if another tab has the game, unless it is taken `byForce`. */
  take(code, { byForce = false } = {}) {
    if (!navigator.locks || this.#held.has(code)) return Promise.resolve(true);
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), WAIT_MS);
    const options = byForce ? { steal: true } : { signal: waiting.signal };
    return new Promise((resolve) => {
      let mine = null;
      const hold = () =>
        new Promise((release) => {
          clearTimeout(timer);
          mine = release;
          this.#held.set(code, release);
          resolve(true);
        });
      navigator.locks.request(`pond-okey:game:${code}`, options, hold).catch((error) => {
        clearTimeout(timer);
        // Where storage is forbidden so are locks, and there is then nothing to share.
        if (!mine) return resolve(error.name !== "AbortError");
        if (this.#held.get(code) !== mine) return;
        this.#held.delete(code);
        this.#stolen(code);
      });
    });
  }

  release(code) {
    this.#held.get(code)?.();
    this.#held.delete(code);
  }
}
