import { Supervisor } from "#web/device/supervisor.js";
import { stopTime } from "./browser.js";

const LIST = {
  pyodide: "../pyodide/",
  packages: ["okey.zip"],
  files: [
    { url: "okey.zip", bytes: 20 },
    { url: "../pyodide/pyodide.asm.wasm", bytes: 80 },
  ],
};

/** Streams take more turns than `settle` gives. */
export async function settled() {
  for (let turn = 0; turn < 5; turn++) await new Promise(setImmediate);
}

function fakeHost(t) {
  const [asked, next] = [[], new Map()];
  // Node.js makes its Response when it is first asked for, and may need real timers to do so.
  const answer = (body) => new Response(body);
  answer("");
  t.mock.method(globalThis, "fetch", async (url, { cache }) => {
    const name = url.split("/").pop();
    const instead = next.get(name);
    next.delete(name);
    asked.push({ name, cache });
    if (instead) return instead();
    const file = LIST.files.find((each) => each.url.endsWith(name));
    return answer(file ? new Uint8Array(file.bytes) : JSON.stringify(LIST));
  });
  return {
    asked: (name) => asked.filter((each) => each.name.endsWith(name)),
    once: (name, instead) => next.set(name, instead),
    /** Returns the controller of the file's stream. */
    trickle(name) {
      let controller;
      const stream = new ReadableStream({
        start(given) {
          controller = given;
        },
      });
      next.set(name, () => answer(stream));
      return controller;
    },
  };
}

function fakeShelf(log) {
  let kept = null;
  return {
    codes: async () => ["654321"],
    onLost(listener) {
      this.lose = listener;
    },
    async open({ type }) {
      log.push(`open ${type}`);
      return type === "resume" ? kept : null;
    },
    async write(written) {
      log.push("write");
      kept = written;
    },
    close: (code) => log.push(`close ${code}`),
  };
}

/** A runtime whose host, shelf, workers and time are all worked by the test. */
export function stoodIn(t) {
  const [workers, log] = [[], []];
  globalThis.Worker = class {
    sent = [];

    constructor(_url, { type }) {
      this.type = type;
      workers.push(this);
    }

    postMessage(word) {
      if (!word.pulse) this.sent.push(word);
    }

    terminate() {
      this.terminated = true;
    }
  };
  const session = new Map();
  globalThis.sessionStorage = {
    getItem: (key) => session.get(key) ?? null,
    setItem: (key, value) => session.set(key, value),
    removeItem: (key) => session.delete(key),
  };
  const listen = t.mock.method(globalThis, "addEventListener");
  t.after(() => {
    for (const call of listen.mock.calls) removeEventListener(...call.arguments);
  });
  const [answers, shelf] = [fakeHost(t), fakeShelf(log)];
  const worker = () => workers.at(-1);
  const say = (...data) => {
    worker().onmessage({ data });
    return settled();
  };
  const ready = async () => {
    await settled();
    await say({ loaded: true }, { ready: true });
  };
  const pass = stopTime(t);
  return { runtime: new Supervisor(shelf), answers, shelf, workers, worker, say, ready, pass, log };
}
