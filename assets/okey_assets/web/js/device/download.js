// Fetches the files that runtime.json lists, counting their bytes as they come.

import { asset } from "../site.js";
import { Watchdog } from "./watchdog.js";

const STALLED_AFTER_S = 30;

/** `why` is `network`, `stalled`, `damaged`, `gone` or `memory`. */
class Failure extends Error {
  constructor(why) {
    super(why);
    this.why = why;
  }
}

export class Download {
  /** The whole files so far, by URL. A second try, or a second worker, does not fetch them again. */
  #files = new Map();
  #cache = "default";

  /** Resolves with what a worker starts from, or rejects with a Failure. */
  async run(progress) {
    const stopper = new AbortController();
    let dog;
    const stalled = new Promise((_resolve, reject) => {
      dog = new Watchdog(STALLED_AFTER_S, () => reject(new Failure("stalled")));
    });
    const arrived = (fraction) => {
      if (stopper.signal.aborted) return;
      dog.allow(STALLED_AFTER_S);
      progress(fraction);
    };
    try {
      const options = { signal: stopper.signal, cache: this.#cache };
      return await Promise.race([this.#fetchAll(options, arrived), stalled]);
    } catch (error) {
      const why = error.why ?? (error instanceof RangeError ? "memory" : "network");
      if (why === "damaged") this.#cache = "reload";
      throw new Failure(why);
    } finally {
      dog.stop();
      stopper.abort();
    }
  }

  /** What came was of the right size and did not work, so no cache is to be believed. */
  distrust() {
    this.#files.clear();
    this.#cache = "reload";
  }

  async #fetchAll(options, arrived) {
    const { pyodide, packages, files } = await fetchList(options);
    const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
    const missing = files.filter(({ url }) => !this.#files.has(url));
    let left = missing.reduce((sum, { bytes }) => sum + bytes, 0);
    const count = (bytes) => {
      left -= bytes;
      arrived((total - left) / total);
    };
    count(0);
    const fetchOne = async (file) =>
      this.#files.set(file.url, await fetchFile(file, options, count));
    // One file's failure does not waste the others.
    const outcomes = await Promise.allSettled(missing.map(fetchOne));
    const failed = outcomes.find(({ status }) => status === "rejected");
    if (failed) throw failed.reason;
    return { pyodide, packages, files: this.#files };
  }
}

async function fetchList(options) {
  const home = asset("/runtime.json");
  const text = await (await answerTo(home, options)).text();
  const whole = (url) => new URL(url, home).href;
  try {
    const { pyodide, packages, files } = JSON.parse(text);
    return {
      pyodide: whole(pyodide),
      packages: packages.map(whole),
      files: files.map(({ url, bytes }) => ({ url: whole(url), bytes })),
    };
  } catch {
    throw new Failure("damaged");
  }
}

async function fetchFile({ url, bytes }, options, count) {
  const reader = (await answerTo(url, options)).body.getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > bytes) break;
    parts.push(part.value);
    count(part.value.length);
  }
  if (size !== bytes) throw new Failure("damaged");
  return new Blob(parts);
}

async function answerTo(url, options) {
  const response = await fetch(url, options);
  if (response.ok) return response;
  throw new Failure([404, 410].includes(response.status) ? "gone" : "network");
}
