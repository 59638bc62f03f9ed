// Notices silence. It counts seconds in which the page was running and in view, and not the time
// of day, so that a phone that has slept is not taken for one that has stuck.

export class Watchdog {
  #left;
  #timer;

  /** `bark` is called once, when the patience runs out. `tick` is called at every other second. */
  constructor(seconds, bark, tick = () => {}) {
    this.#left = seconds;
    this.#timer = setInterval(() => {
      if (document.hidden) return;
      if (--this.#left > 0) return tick();
      this.stop();
      bark();
    }, 1000);
  }

  allow(seconds) {
    this.#left = seconds;
  }

  stop() {
    clearInterval(this.#timer);
  }
}
