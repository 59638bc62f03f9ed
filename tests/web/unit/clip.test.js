import assert from "node:assert/strict";
import { test } from "node:test";
import { atTempo, blended, poseAt, stillOf } from "#web/mascots/clip.js";

const HOP = {
  keys: [
    { at: 1, lift: 32, eyes: "shut" },
    { at: 2, tilt: 4 },
    { at: 3, lift: 0 },
  ],
};
const lifts = (clip, times) => times.map((time) => poseAt(clip, time).lift);

test("a number eases from rest to each key that names it, and passes over the others", () => {
  assert.deepEqual(lifts(HOP, [0, 0.25, 0.5, 1, 2, 3]), [0, 5, 16, 32, 16, 0]);
  assert.equal(poseAt(HOP, 2.5).tilt, 4);
});

test("a drawing changes at its key, and stays", () => {
  assert.deepEqual(
    [0.9, 1, 3].map((time) => poseAt(HOP, time).eyes),
    ["open", "shut", "shut"],
  );
});

test("a clip repeats from its start, or from where it says", () => {
  assert.deepEqual(lifts(HOP, [3.5, 4]), [16, 32]);
  assert.deepEqual(lifts({ ...HOP, loop_from: 1 }, [4, 5]), [16, 32]);
});

test("with reduced motion a clip rests at its middle, or where it says", () => {
  assert.deepEqual([stillOf(HOP), stillOf({ ...HOP, still: 0 })], [1.5, 0]);
});

test("a blend mixes the numbers and takes the new drawings", () => {
  const { lift, eyes } = blended(poseAt(HOP, 0), poseAt(HOP, 1), 0.25);
  assert.deepEqual([lift, eyes], [5, "shut"]);
});

test("at twice the tempo a clip goes through the same poses in half the time", () => {
  const quick = atTempo({ ...HOP, loop_from: 1 }, 2);
  assert.deepEqual(lifts(quick, [0.25, 0.5, 1.5, 2]), [16, 32, 0, 16]);
  assert.equal(stillOf(quick), 0.75);
});
