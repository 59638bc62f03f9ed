import assert from "node:assert/strict";
import { test } from "node:test";
import { lendHelps } from "#web/helps.js";
import { Coaching } from "#web/table/coaching.js";
import { settle, stopTime } from "./browser.js";

globalThis.matchMedia = () => ({ matches: false });

const DREW = [{ event: "drew", seat: 0 }];
const BEFORE = { view: { hand: 1 } };

/** A table that has just been told of these events, and whose server answers only when told to. */
function told(t, events, helps, gesture = {}) {
  lendHelps({ advice: false, auto_sort: false, ...helps });
  const pass = stopTime(t);
  const [asked, sorts] = [[], []];
  const view = { seat: 0, hand: 1, can: ["throw"] };
  const scene = {
    app: { ask: (message) => new Promise((answer) => asked.push({ ...message, answer })) },
    last: { step: 7, events, view },
    view,
    inHand: [],
    advice: null,
    hand: { rack: { blocks: () => [[{ tile: "K9" }]] }, sortInto: (to) => sorts.push(to) },
    placing: {},
    moves: {},
    draw() {},
  };
  new Coaching(scene).follow(scene.last, BEFORE, gesture);
  const wait = async () => {
    for (const _round of [1, 2, 3]) {
      await settle();
      await pass(500);
    }
  };
  const answer = (message) => {
    asked[asked.length - 1].answer(message);
    return wait();
  };
  return { scene, sorts, wait, answer, kinds: () => asked.map(({ type }) => type) };
}

test("advice waits for the sort, so that it points at tiles that stay put", async (t) => {
  const { scene, sorts, wait, answer, kinds } = told(t, DREW, { advice: true, auto_sort: true });
  await wait();
  assert.deepEqual(kinds(), ["sort"]);
  await answer({ type: "sorted", blocks: [["K9"]] });
  assert.deepEqual([sorts.length, kinds()], [1, ["sort", "teach"]]);
  await answer({ type: "advice", step: 7, words: "Throw it." });
  assert.equal(scene.advice.words, "Throw it.");
});

test("no tile moves under a finger", async (t) => {
  const { scene, sorts, answer } = told(t, DREW, { auto_sort: true });
  scene.inHand = [{ tile: "K9" }];
  await answer({ type: "sorted", blocks: [["K9"]] });
  assert.deepEqual(sorts, []);
});

test("a tile that was dragged to a slot stays there", async (t) => {
  const { wait, kinds } = told(t, DREW, { auto_sort: true }, { slot: { tier: 0, left: 3 } });
  await wait();
  assert.deepEqual(kinds(), []);
});

test("advice that comes after the player has moved on is dropped", async (t) => {
  const { scene, wait, answer, kinds } = told(t, DREW, { advice: true });
  await wait();
  assert.deepEqual(kinds(), ["teach"]);
  scene.last = { ...scene.last, step: 8 };
  await answer({ type: "advice", step: 7, words: "Too late." });
  assert.equal(scene.advice, null);
});
