import assert from "node:assert/strict";
import { createHash, webcrypto } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const WEB = new URL("../../../assets/okey_assets/web/", import.meta.url);
const SOURCE = readFileSync(new URL("js/offline/service-worker.js", WEB), "utf8");
const HOME = "https://pond.test/okey/";
const NAME = "pond-okey-1 /okey/";
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

const filesOf = (id) => ({
  "index.html": `page ${id}`,
  [`app-${id}/same.js`]: "the same in each",
  [`app-${id}/worker.js`]: `worker ${id}`,
  "pyodide-1/python.wasm": "python",
});

/** A browser's storage and network, which outlast any one service worker. */
class Device {
  caches = new Map([["another site", new Map([["its file", "its text"]])]]);
  host = {};
  asked = [];
  locks = [];
  room = Number.POSITIVE_INFINITY;
  now = 1;
  timers = new Set();
  #listeners = {};

  get kept() {
    const files = [...(this.caches.get(NAME) ?? [])].filter(([key]) => key.includes("/file/"));
    return files.map(([, text]) => text).sort();
  }

  publish(id) {
    this.host = filesOf(id);
    this.start(id);
  }

  /** A worker of this edition, which remembers nothing. */
  start(id) {
    const hashes = Object.entries(filesOf(id)).map(([path, text]) => [path, sha256(text)]);
    const types = { html: "text/html", js: "text/javascript", wasm: "application/wasm" };
    runInNewContext(SOURCE, {
      self: { EDITION: { id, types, files: Object.fromEntries(hashes) } },
      addEventListener: (type, listener) => Object.assign(this.#listeners, { [type]: listener }),
      location: { href: `${HOME}service-worker.js` },
      navigator: { locks: { query: async () => ({ held: this.locks.map((name) => ({ name })) }) } },
      caches: {
        open: async (name) => this.#cache(name),
        match: (key, { cacheName }) => this.#cache(cacheName).match(key),
      },
      fetch: (request, options) => this.#fetch(request.url ?? request, options),
      Date: { now: () => this.now },
      setTimeout: (run) => this.timers.add(run) && run,
      clearTimeout: (run) => this.timers.delete(run),
      crypto: webcrypto,
      ...{ AbortController, Blob, Response, URL },
    });
  }

  ask(type, files) {
    return new Promise((resolve) => {
      const ports = [{ postMessage: (answer) => resolve({ ...answer }) }];
      this.#listeners.message({ data: { type, files }, ports, waitUntil() {} });
    });
  }

  /** Undefined if the request is left to the browser. */
  async get(path, mode = "cors") {
    const [request, waits] = [{ url: HOME + path, method: "GET", mode }, []];
    let response;
    const respondWith = (given) => {
      response = given;
    };
    this.#listeners.fetch({ request, respondWith, waitUntil: (wait) => waits.push(wait) });
    const text = await (await response)?.text();
    await Promise.all(waits);
    return text;
  }

  open = (path = "") => this.get(path, "navigate");

  async #fetch(url, options) {
    const path = url.slice(HOME.length) || "index.html";
    this.asked.push(path);
    if (!this.host) throw new TypeError("no network");
    const found = this.host[path];
    const text = typeof found === "function" ? await found(options) : found;
    return new Response(text ?? "not found", { status: text ? 200 : 404 });
  }

  #cache(name) {
    if (!this.caches.has(name)) this.caches.set(name, new Map());
    const entries = this.caches.get(name);
    return {
      keys: async () => [...entries.keys()].map((url) => ({ url })),
      match: async (key) => (entries.has(key) ? new Response(entries.get(key)) : undefined),
      delete: async (key) => entries.delete(key),
      put: async (key, response) => {
        const text = await response.text();
        const full = !entries.has(key) && entries.size >= this.room;
        if (full) throw new DOMException("", "QuotaExceededError");
        entries.set(key, text);
      },
    };
  }
}

async function deviceWith(id) {
  const device = new Device();
  device.publish(id);
  assert.deepEqual(await device.ask("gather"), { ready: true, newest: id, trouble: null });
  device.asked = [];
  return device;
}

test("a kept site is served with no network, by a worker that has been restarted", async () => {
  const device = await deviceWith("1");
  device.host = null;
  device.start("1");
  for (const path of ["", "index.html", "?from=a-friend", "#123"]) {
    assert.equal(await device.open(path), "page 1");
  }
  assert.equal(await device.get("app-1/worker.js?again=1"), "worker 1");
  assert.deepEqual(device.asked, []);
  assert.equal(await device.open("blog/"), undefined);
  assert.equal(await device.open("100%"), undefined);
});

test("what the page has fetched is not fetched again, unless it is damaged", async () => {
  const device = new Device();
  device.publish("1");
  const given = { "pyodide-1/python.wasm": "python", "app-1/worker.js": "wrong" };
  const blobs = Object.entries(given).map(([path, text]) => [HOME + path, new Blob([text])]);
  await device.ask("gather", new Map(blobs));
  assert.deepEqual(device.asked.sort(), ["app-1/same.js", "app-1/worker.js", "index.html"]);
  assert.deepEqual(device.kept, Object.values(filesOf("1")).sort());
});

test("an update fetches what has changed, and waits to be taken", async () => {
  const device = await deviceWith("1");
  device.publish("2");
  assert.deepEqual(await device.ask("gather"), { ready: true, newest: "2", trouble: null });
  assert.deepEqual(device.asked.sort(), ["app-2/worker.js", "index.html"]);
  assert.equal(await device.open(), "page 1");
  await device.ask("take");
  assert.equal(await device.open(), "page 2");
});

test("an old edition goes when its last tab does, and other sites' caches stay", async () => {
  const device = await deviceWith("1");
  device.locks = [`${NAME} 1`];
  device.publish("2");
  for (const type of ["gather", "take", "gather"]) await device.ask(type);
  device.start("2");
  assert.equal(await device.get("app-1/worker.js"), "worker 1");
  device.locks = [];
  await device.ask("gather");
  assert.deepEqual(device.kept, Object.values(filesOf("2")).sort());
  assert.equal(device.caches.get("another site").size, 1);
});

for (const [trouble, sent] of [
  ["missing", undefined],
  ["a sign-in page", "Sign in to use this Wi-Fi"],
  ["cut off", () => Promise.reject(new TypeError("reset"))],
]) {
  test(`an update with one file that is ${trouble} is not taken, until it is mended`, async () => {
    const device = await deviceWith("1");
    device.publish("2");
    device.host["app-2/worker.js"] = sent;
    assert.deepEqual(await device.ask("gather"), { ready: true, newest: "1", trouble: "network" });
    await device.ask("take");
    assert.equal(await device.open(), "page 1");
    assert.ok(!device.kept.includes(sent));
    device.publish("2");
    device.asked = [];
    assert.equal((await device.ask("gather")).newest, "2");
    assert.deepEqual(device.asked, ["app-2/worker.js"]);
  });
}

test("a stale copy in the browser's own cache is passed over", async () => {
  const device = await deviceWith("1");
  device.publish("2");
  device.host["index.html"] = ({ cache }) => (cache === "reload" ? "page 2" : "page 1");
  assert.equal((await device.ask("gather")).newest, "2");
});

test("a network that hangs holds up no page, and is given up", async () => {
  const device = await deviceWith("1");
  device.publish("2");
  const hanging = new Promise((hangs) => {
    device.host["app-2/worker.js"] = ({ signal }) =>
      new Promise((_resolve, reject) => hangs(signal.addEventListener("abort", reject)));
  });
  const gathered = device.ask("gather");
  await hanging;
  assert.equal(await device.open(), "page 1");
  for (const run of device.timers) run();
  assert.equal((await gathered).trouble, "network");
});

test("with too little room, the part that came is removed and the network serves", async () => {
  const device = new Device();
  device.room = 2;
  device.publish("1");
  assert.deepEqual(await device.ask("gather"), { ready: false, newest: null, trouble: "full" });
  assert.deepEqual(device.kept, []);
  assert.equal(await device.open(), "page 1");
  assert.equal(await device.get("app-1/worker.js"), "worker 1");
});

test("with no room for an update, the edition that is there stays whole", async () => {
  const device = await deviceWith("1");
  device.room = 6;
  device.publish("2");
  assert.deepEqual(await device.ask("gather"), { ready: true, newest: "1", trouble: "full" });
  assert.deepEqual(device.kept, Object.values(filesOf("1")).sort());
});

test("a cache that another site has deleted is not called ready, and is filled again", async () => {
  const device = await deviceWith("1");
  device.caches.delete(NAME);
  assert.equal((await device.ask("hello")).ready, false);
  assert.equal(await device.open(), "page 1");
  assert.equal((await device.ask("gather")).ready, true);
});

test("an edition whose page never starts is replaced without its asking", async () => {
  const device = await deviceWith("1");
  device.publish("2");
  await device.ask("gather");
  await device.open();
  await device.ask("hello");
  device.now += 3_600_000;
  for (let reloads = 0; reloads < 5; reloads++) assert.equal(await device.open(), "page 1");
  device.now += 120_000;
  assert.equal(await device.open(), "page 2");
});
