// Which pieces a hint is about, and which throws break a set.

import assert from "node:assert/strict";
import { test } from "node:test";
import { piecesMeant, setBrokenBy, standOnTheRack } from "#web/rack/advice.js";
import { Rack } from "#web/rack/rack.js";

const columns = (rack, pieces) => pieces.map((held) => rack.slotOf(held).column);

test("of two twins, the one beside its friends is the reason and the other is thrown", () => {
  const rack = Rack.fromRows(["K4 . B9 . K3 K4"]);
  const advice = { move: { move: "throw", tile: "K4" }, together: [["K3", "K4"]] };
  const { advised, noted } = piecesMeant({ rack }, [], advice);
  assert.deepEqual([columns(rack, [advised]), columns(rack, noted)], [[0], [4, 5]]);
});

test("of two twins that are no part of the reason, the loose one is thrown", () => {
  const rack = Rack.fromRows(["K9 K10 . B2 K10"]);
  const { advised } = piecesMeant({ rack }, [], { move: { move: "throw", tile: "K10" } });
  assert.deepEqual(columns(rack, [advised]), [4]);
});

test("with no hint, nothing is meant", () => {
  const rack = Rack.fromRows(["K4 K5"]);
  assert.deepEqual(piecesMeant({ rack }, [], null), { advised: undefined, noted: [] });
});

test("a set is broken by any of its tiles, and a pair only on a rack of pairs", () => {
  const [run, ...pairs] = Rack.fromRows(["R1 R2 R3 . K4 K4 . B5 B5 . Y6 Y6"]).blocks();
  assert.equal(setBrokenBy([run, pairs[0]], run[1]), run);
  assert.equal(setBrokenBy([run, pairs[0]], pairs[0][0]), null);
  assert.equal(setBrokenBy([run, ...pairs], pairs[0][0]), pairs[0]);
});

test("counted sets stand on the rack only if each has a marked set of its own", () => {
  const marked = [["R3", "R2", "R1"].map((tile) => ({ tile }))];
  const run = ["R1", "R2", "R3"];
  assert.equal(standOnTheRack([run], marked), true);
  assert.equal(standOnTheRack([run, run], marked), false);
  assert.equal(standOnTheRack([[...run, "R4"]], marked), false);
  assert.equal(standOnTheRack([], []), true);
});
