import assert from "node:assert/strict";
import { test } from "node:test";
import { number, signed, spaced } from "#web/numbers.js";

test("scores have a real minus sign, and changes a plus or a dash too", () => {
  assert.deepEqual([-101, 0, 4].map(number), ["−101", "0", "4"]);
  assert.deepEqual([-101, 0, 4].map(signed), ["−101", "–", "+4"]);
});

test("only a code of six digits is written in two halves", () => {
  assert.deepEqual(["012345", "1234567", "pond"].map(spaced), ["012 345", "1234567", "pond"]);
});
