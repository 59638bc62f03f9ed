// The copy of the site on this device: the page's end of service-worker.js.

const SCRIPT = "service-worker.js";
const FIRST_WAIT_MS = 15_000;
const LONGEST_WAIT_MS = 15 * 60_000;
/** A browser ends a worker that has been busy for five minutes, and then no answer comes. */
const ANSWERS_WITHIN_MS = 330_000;
const LOOKS_EVERY_MS = 10 * 60_000;

/** Null on plain HTTP and in some private windows. Where storage is forbidden, naming it throws. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker ?? null;
  } catch {
    return null;
  }
}

export class Copy {
  /**
   * `ready` is whether the site would start with no network, and `newest` is the id of the last
   * edition that came whole. `trouble` is `network`, `full` or `unable`.
   */
  state = { ready: false, newest: null, trouble: null, gathering: false };
  #workers = serviceWorkers();
  #changed;
  #fetched;
  #registration = null;
  #wanted = false;
  #again = false;
  #retry = { timer: 0, ms: FIRST_WAIT_MS };
  #looked = Date.now();

  /** `fetched()` gives the files that the page has downloaded already, by URL. */
  constructor(changed, fetched) {
    this.#changed = changed;
    this.#fetched = fetched;
  }

  /** Finds out what is kept, and downloads nothing. */
  async open() {
    if (!this.#workers) return this.#enter({ trouble: "unable" });
    this.#workers.addEventListener("controllerchange", () => this.#wanted && this.gather());
    addEventListener("online", () => this.#wanted && this.#lookNow());
    setInterval(() => this.look(), LOOKS_EVERY_MS);
    // The one that is found may be another site's, higher up the path.
    const found = await this.#workers.getRegistration().catch(() => null);
    if (found?.scope !== new URL("./", location.href).href) return;
    this.#registration = found;
    await this.#ask({ type: "hello" });
  }

  get exists() {
    return this.#registration !== null;
  }

  /** Fetch whatever is missing of the newest edition that the browser has heard of. */
  async gather() {
    this.#wanted = true;
    if (!this.#workers || this.state.trouble === "full") return;
    this.#again = this.state.gathering;
    if (this.#again) return;
    clearTimeout(this.#retry.timer);
    this.#enter({ gathering: true });
    try {
      this.#registration ??= await this.#workers.register(SCRIPT);
      await activated(this.#registration);
      await this.#ask({ type: "gather", files: this.#fetched() });
    } catch (error) {
      this.#registration = null;
      const forbidden = ["SecurityError", "NotSupportedError"].includes(error.name);
      this.#enter({ trouble: forbidden ? "unable" : "network" });
    }
    this.#enter({ gathering: false });
    if (this.#again) this.gather();
    else if (this.state.trouble === "network") this.#retryLater();
  }

  /** Ask the host for a newer edition, unless that was done lately. */
  look() {
    if (this.#wanted && Date.now() - this.#looked >= LOOKS_EVERY_MS) this.#lookNow();
  }

  /** From now on, the newest edition is what a reload brings. */
  take() {
    return this.#ask({ type: "take" });
  }

  #lookNow() {
    this.#looked = Date.now();
    this.#registration?.update().catch(() => {});
    this.gather();
  }

  #retryLater() {
    const { ms } = this.#retry;
    const timer = setTimeout(() => this.#lookNow(), ms);
    this.#retry = { timer, ms: Math.min(2 * ms, LONGEST_WAIT_MS) };
  }

  async #ask(request) {
    const worker = this.#registration?.active;
    if (!worker) return;
    const { port1, port2 } = new MessageChannel();
    let timer;
    let replaced;
    const answer = await new Promise((resolve) => {
      const unanswered = () => resolve({ trouble: "network" });
      replaced = () => worker.state === "redundant" && unanswered();
      timer = setTimeout(unanswered, ANSWERS_WITHIN_MS);
      worker.addEventListener("statechange", replaced);
      port1.onmessage = ({ data }) => resolve(data);
      worker.postMessage(request, [port2]);
    });
    clearTimeout(timer);
    worker.removeEventListener("statechange", replaced);
    port1.close();
    this.#enter(answer);
  }

  #enter(change) {
    this.state = { ...this.state, ...change };
    this.#changed(this.state);
  }
}

function activated(registration) {
  return new Promise((resolve, reject) => {
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    const follow = () => {
      if (!worker || worker.state === "redundant") reject(new Error("It did not install."));
      else if (worker.state === "activated") resolve();
      else worker.addEventListener("statechange", follow, { once: true });
    };
    follow();
  });
}
