import assert from "node:assert/strict";
import { test } from "node:test";
import { Copy } from "#web/offline/copy.js";
import { Updates } from "#web/offline/updates.js";
import { settle, stopTime, stored } from "./browser.js";

location.href = "https://pond.test/okey/";
globalThis.history = { replaceState() {} };

/** Tabs that share their locks, with edition 2 waiting. */
function browser(t) {
  const [held, pass] = [[], stopTime(t)];
  let now = 1e9;
  t.mock.method(Date, "now", () => now);
  stored.clear();
  navigator.locks = {
    async request(name, { ifAvailable }, run) {
      if (ifAvailable) return run(held.includes(name) ? null : {});
      held.push(name);
      await run();
      held.splice(held.indexOf(name), 1);
    },
  };
  const wait = async (ms) => {
    now += ms;
    pass(ms);
    await settle();
  };
  const tab = (playing, edition = "1") => {
    const did = [];
    const page = { playing, edition, did, changed() {}, reload: () => did.push("reload") };
    page.isBusy = page.isPlaying = () => page.playing;
    page.updates = new Updates({ state: { newest: "2" }, take: () => did.push("take") }, page);
    page.go = (to) => {
      page.playing = to === "table";
      page.updates.follow();
      return wait(0);
    };
    t.after(() => Object.assign(page, { playing: false }));
    page.updates.follow();
    return page;
  };
  return { tab, wait };
}

test("an update waits for the home page, and for the player's hand to rest", async (t) => {
  const { tab, wait } = browser(t);
  const page = tab(true);
  await wait(60_000);
  dispatchEvent(new Event("pointerdown"));
  await page.go("home");
  await wait(1000);
  assert.deepEqual(page.did, []);
  await wait(1000);
  assert.deepEqual(page.did, ["take", "reload"]);
});

test("a tab at home takes it at once, unless it has it already", async (t) => {
  const { tab, wait } = browser(t);
  const [old, fresh] = [tab(false), tab(false, "2")];
  await wait(0);
  assert.deepEqual([old.did, fresh.did], [["take", "reload"], []]);
});

test("a tab at home waits for another's game, even while that is being reloaded", async (t) => {
  const { tab, wait } = browser(t);
  const [playing, idle] = [tab(true, "2"), tab(false)];
  await wait(0);
  assert.ok(idle.updates.heldUp);
  dispatchEvent(new Event("pagehide"));
  await playing.go("away");
  await wait(5000);
  assert.deepEqual(idle.did, []);
  await wait(15_000);
  assert.deepEqual(idle.did, ["take", "reload"]);
});

test("a browser that has no service workers, or forbids them, is not asked again", async (t) => {
  const pass = stopTime(t);
  const without = new Copy(Object, Object);
  await without.open();
  await without.gather();
  assert.equal(without.state.trouble, "unable");
  const register = t.mock.fn(() => Promise.reject(new DOMException("", "SecurityError")));
  navigator.serviceWorker = { register };
  const forbidden = new Copy(Object, Object);
  await forbidden.gather();
  pass(3_600_000);
  assert.deepEqual([forbidden.state.trouble, register.mock.callCount()], ["unable", 1]);
});

test("a worker that did not arrive is asked for again, ever less often", async (t) => {
  const pass = stopTime(t);
  const register = t.mock.fn(() => Promise.reject(new TypeError("no network")));
  navigator.serviceWorker = { register };
  await new Copy(Object, Object).gather();
  const counts = [];
  for (let step = 0; step < 3; step++) {
    pass(15_000);
    await settle();
    counts.push(register.mock.callCount());
  }
  assert.deepEqual(counts, [2, 2, 3]);
});
