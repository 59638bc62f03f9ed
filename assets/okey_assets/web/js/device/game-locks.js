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
  async take(code, { byForce = false } = {}) {
    if (await this.#request(code, byForce ? { steal: true } : { ifAvailable: true })) return true;
    await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
    return this.#request(code, { ifAvailable: true });
  }

  release(code) {
    this.#held.get(code)?.();
    this.#held.delete(code);
  }

  #request(code, options) {
    if (!navigator.locks || this.#held.has(code)) return true;
    return new Promise((resolve) => {
      let mine = null;
      const hold = (lock) =>
        new Promise((release) => {
          resolve(Boolean(lock));
          if (!lock) return release();
          mine = release;
          this.#held.set(code, release);
        });
      navigator.locks.request(`pond-okey:game:${code}`, options, hold).catch(() => {
        // Where storage is forbidden so are locks, and there is then nothing to share.
        if (!mine) return resolve(true);
        if (this.#held.get(code) !== mine) return;
        this.#held.delete(code);
        this.#stolen(code);
      });
    });
  }
}
