// When a new edition is taken: on the home page, with no tab in a game or a lesson.

import { getStored, setStored } from "../storage.js";

const QUIET_MS = 2000;
const ASKS_AGAIN_MS = 3000;
/** A tab that is being reloaded in mid-hand holds no lock meanwhile. */
const RELOADS_WITHIN_MS = 15_000;
/** Read before the app writes its own state. */
const TRIED = globalThis.history?.state?.tried;

export class Updates {
  /** Whether an edition is waiting for a game in another tab. */
  heldUp = false;
  #copy;
  #page;
  #name;
  #release = null;
  #released = null;
  #timer = 0;
  #pressed = Number.NEGATIVE_INFINITY;
  #taking = false;

  /** `page` has its `edition`, `isBusy()`, `isPlaying()`, `changed()` and `reload()`. */
  constructor(copy, page) {
    this.#copy = copy;
    this.#page = page;
    this.#name = `pond-okey-1 ${new URL("./", location.href).pathname}`;
    // The service worker keeps this edition's files for as long as this is held.
    hold(`${this.#name} ${page.edition}`);
    const pressed = () => {
      this.#pressed = Date.now();
    };
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, pressed, true);
    addEventListener("pagehide", () => {
      if (page.isPlaying()) setStored("left_playing", Date.now());
    });
  }

  /** Call whenever the copy or the page has changed. */
  follow() {
    const busy = this.#page.isBusy();
    if (busy) this.#release ??= hold(`${this.#name} playing`);
    else {
      this.#released = this.#release?.() ?? this.#released;
      this.#release = null;
    }
    clearTimeout(this.#timer);
    if (busy || !this.#isDue()) return;
    const unquiet = this.#pressed + QUIET_MS - Date.now();
    if (unquiet > 0) this.#later(Math.min(unquiet, QUIET_MS));
    else this.#take();
  }

  #later(ms) {
    this.#timer = setTimeout(() => this.follow(), ms);
  }

  #isDue() {
    const { newest } = this.#copy.state;
    // A reload that brought no change, as when the service worker is bypassed, is not made again.
    const tried = TRIED === `${this.#page.edition} ${newest}`;
    return Boolean(newest) && newest !== this.#page.edition && !tried && !this.#taking;
  }

  async #take() {
    const take = async (free) => {
      const reloading = Math.abs(Date.now() - getStored("left_playing", 0)) < RELOADS_WITHIN_MS;
      this.heldUp = !free;
      if (!free || reloading || this.#page.isBusy()) return false;
      await this.#copy.take();
      return true;
    };
    this.#taking = true;
    await this.#released;
    const asked = navigator.locks?.request(`${this.#name} playing`, { ifAvailable: true }, take);
    if (await (asked ?? take(true)).catch(() => false)) {
      const tried = `${this.#page.edition} ${this.#copy.state.newest}`;
      history.replaceState({ ...history.state, tried }, "");
      return this.#page.reload();
    }
    this.#taking = false;
    this.#page.changed();
    this.#later(ASKS_AGAIN_MS);
  }
}

/** A shared lock, until the function that this returns is called, or the page goes. */
function hold(name) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const gone = navigator.locks?.request(name, { mode: "shared" }, () => released).catch(() => {});
  return () => {
    release();
    return gone;
  };
}
