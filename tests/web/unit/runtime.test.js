import assert from "node:assert/strict";
import { test } from "node:test";
import { Supervisor } from "#web/device/supervisor.js";
import { whatIsLacking } from "#web/device/support.js";
import { settled, stoodIn } from "./workers.js";

const CREATE = '{"type":"create"}';
const RESUME = '{"type":"resume","code":"123456"}';
const WELCOME = '{"type":"welcome","code":"123456"}';
const WRITE = { code: "123456", files: { table: "t", record: "r" } };
const trouble = ({ state }) => [state.phase, state.why];

/** A line that says `hello` when it opens, and notes all that happens to it in `log`. */
function dial({ runtime, log }, hello) {
  const line = runtime.line();
  line.onopen = () => line.send(hello);
  line.onmessage = ({ data }) => log.push(`heard ${JSON.parse(data).type}`);
  line.onclose = () => log.push("dropped");
  return line;
}

async function playing(t) {
  const device = stoodIn(t);
  const line = dial(device, CREATE);
  await device.ready();
  await device.say({ write: WRITE }, { line: 1, text: WELCOME });
  device.log.length = device.worker().sent.length = 0;
  return { ...device, line };
}

test("progress follows the bytes, and a slow download is never given up on", async (t) => {
  const { runtime, answers, pass, workers } = stoodIn(t);
  const wasm = answers.trickle("pyodide.asm.wasm");
  runtime.start();
  const seen = [];
  for (let part = 0; part < 4; part++) {
    await settled();
    seen.push(runtime.state.fraction);
    pass(25000);
    wasm.enqueue(new Uint8Array(20));
  }
  wasm.close();
  await settled();
  assert.deepEqual([...seen, runtime.state.fraction], [0.2, 0.4, 0.6, 0.8, 1]);
  assert.equal(workers.length, 1);
});

test("an early press waits for the worker, and one that was cancelled is not heard", async (t) => {
  const device = stoodIn(t);
  dial(device, RESUME).close();
  device.runtime.line().send(CREATE);
  await device.ready();
  assert.deepEqual(device.worker().sent.slice(1), [
    { open: 2, held: null, taken: ["654321"] },
    { line: 2, text: CREATE },
  ]);
});

const SPOILT = {
  network: [() => Promise.reject(new TypeError()), () => new Response("", { status: 503 })],
  gone: [() => new Response("", { status: 404 })],
  damaged: [() => new Response("<html>"), () => new Response("<html>".repeat(99))],
  stalled: [() => new Promise(() => {})],
};
for (const [why, spoilers] of Object.entries(SPOILT)) {
  for (const name of ["runtime.json", "pyodide.asm.wasm"]) {
    test(`${name}: ${why} is told, and a retry keeps the press`, async (t) => {
      const device = stoodIn(t);
      const { runtime, answers, pass } = device;
      for (const spoiler of spoilers) {
        answers.once(name, spoiler);
        if (runtime.state.phase === "idle") dial(device, CREATE);
        else runtime.retry();
        await settled();
        if (why === "stalled") pass(30000);
        await settled();
        assert.deepEqual(trouble(runtime), ["failed", why]);
      }
      runtime.retry();
      await device.ready();
      assert.deepEqual(device.worker().sent.at(-1), { line: 1, text: CREATE });
      assert.equal(answers.asked("okey.zip").length, 1);
      assert.equal(answers.asked(name).at(-1).cache, why === "damaged" ? "reload" : "default");
    });
  }
}

test("a failed download is tried again when the browser comes online", async (t) => {
  const device = stoodIn(t);
  device.answers.once("okey.zip", SPOILT.network[0]);
  device.runtime.start();
  await settled();
  dispatchEvent(new Event("online"));
  await device.ready();
  assert.equal(device.runtime.state.phase, "ready");
});

test("files that do not start are all fetched afresh, unless it was for memory", async (t) => {
  const { runtime, answers, say } = stoodIn(t);
  runtime.start();
  for (const [died, why, fetches] of [
    ["memory", "memory", 1],
    ["bug", "start", 2],
  ]) {
    await settled();
    await say({ loaded: true }, { died });
    assert.deepEqual(trouble(runtime), ["failed", why]);
    runtime.retry();
    await settled();
    assert.equal(answers.asked("okey.zip").length, fetches);
  }
});

test("a page that was killed while Python started does not do the same unasked", async (t) => {
  const { runtime, shelf } = stoodIn(t);
  const loadPage = async () => {
    const next = new Supervisor(shelf);
    next.start();
    await settled();
    return trouble(next);
  };
  runtime.start();
  await settled();
  dispatchEvent(new Event("pagehide"));
  assert.deepEqual(await loadPage(), ["loading", undefined]);
  assert.deepEqual(await loadPage(), ["failed", "memory"]);
});

test("a browser that is too old downloads nothing", async (t) => {
  const { runtime, answers } = stoodIn(t);
  assert.equal(whatIsLacking(), null);
  const validate = t.mock.method(WebAssembly, "validate", () => false);
  runtime.line();
  runtime.retry();
  await settled();
  assert.deepEqual(trouble(runtime), ["too-old", "old"]);
  assert.deepEqual(answers.asked(""), []);
  validate.mock.restore();
  globalThis.Worker = class {
    terminate() {}
  };
  assert.equal(whatIsLacking(), "old");
});

test("news waits until its move is on the shelf", async (t) => {
  const { shelf, say, log } = await playing(t);
  let written;
  shelf.write = () =>
    new Promise((resolve) => {
      written = resolve;
    });
  await say({ write: WRITE }, { line: 1, text: '{"type":"update"}' });
  assert.deepEqual(log, []);
  written();
  await settled();
  assert.deepEqual(log, ["heard update"]);
});

test("a table is read again only after its last line's last write", async (t) => {
  const device = await playing(t);
  device.line.close();
  dial(device, RESUME);
  await settled();
  assert.deepEqual([device.worker().sent, device.log], [[{ close: 1 }], []]);
  await device.say({ write: WRITE }, { line: 1, text: WELCOME }, { gone: "123456" }, { closed: 1 });
  assert.deepEqual(device.log, ["write", "close 123456", "open resume"]);
});

test("a table that another tab takes is ended here, and closed in the worker", async (t) => {
  const { shelf, say, log, worker } = await playing(t);
  shelf.write = async () => shelf.lose("123456", { type: "ended" });
  await say({ write: WRITE }, { line: 1, text: '{"type":"update"}' });
  assert.deepEqual([log, worker().sent], [["heard ended"], [{ close: 1 }]]);
});

test("a line that the shelf turns away never reaches the worker", async (t) => {
  const device = await playing(t);
  device.shelf.open = async () => ({ ended: { type: "ended" } });
  dial(device, RESUME);
  await settled();
  assert.deepEqual([device.log, device.worker().sent], [["heard ended"], []]);
});

test("a dead worker's last words count, and the next starts with no download", async (t) => {
  const device = await playing(t);
  const [dead, fetches] = [device.worker(), device.answers.asked("").length];
  device.line.close();
  await settled();
  dead.onmessage({ data: [{ write: WRITE }] });
  dead.onerror();
  dial(device, RESUME);
  await device.ready();
  assert.deepEqual(device.log, ["write", "close 123456", "open resume"]);
  assert.deepEqual(device.worker().sent[1], { open: 2, held: WRITE, taken: [] });
  assert.deepEqual([dead.terminated, device.answers.asked("").length], [true, fetches]);
});

test("silence is a hang, but not while a bot thinks or the page is out of sight", async (t) => {
  const { say, pass, workers, log } = await playing(t);
  await say({ thinking: true });
  pass(50000);
  await say({ pulse: true });
  document.hidden = true;
  pass(600000);
  document.hidden = false;
  pass(10000);
  assert.equal(workers.length, 1);
  pass(5000);
  await settled();
  assert.deepEqual([workers.length, log], [2, ["dropped", "close 123456"]]);
});

for (const [news, why] of [
  [{ died: "bug" }, "crashing"],
  [{ fault: "bug" }, "crashing"],
  [{ fault: "memory" }, "memory"],
]) {
  test(`a third ${JSON.stringify(news)} in a row stops, until it is retried`, async (t) => {
    const { runtime, say, ready, worker } = await playing(t);
    const crash = async () => {
      if (runtime.state.phase !== "ready") await ready();
      await say(news);
    };
    await crash();
    await crash();
    if (runtime.state.phase !== "ready") await ready();
    await say(...Array(60).fill({ pulse: true }));
    await crash();
    await crash();
    assert.notEqual(runtime.state.phase, "failed");
    await crash();
    assert.deepEqual([...trouble(runtime), worker().terminated], ["failed", why, true]);
    runtime.retry();
    await ready();
    assert.equal(runtime.state.phase, "ready");
  });
}
