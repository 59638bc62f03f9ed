import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { piece, Rack } from "#web/rack/rack.js";
import { outcome } from "./rack-cases.js";

const CASES = JSON.parse(readFileSync(new URL("../../cases/rack-moves.json", import.meta.url)));

for (const each of CASES) test(each.name, () => assert.deepEqual(outcome(each), each.gives));

test("of twins the one that was thrown goes", () => {
  const rack = Rack.fromRows(["K5 R1 K5", ". . ."]);
  assert.deepEqual(rack.holding(["R1", "K5"], [rack.pieces[0]]).rows(), [". R1 K5", ". . ."]);
});

test("a deal is shared between three tiers", () => {
  const rack = Rack.empty({ tiers: 3, columns: 4 }).holding(["R1", "R2", "R3", "R4", "R5"]);
  assert.deepEqual(rack.rows(), [". R1 R2 .", ". R3 R4 .", ". R5 . ."]);
});

test("a new tile goes to the lowest tier where it can stand apart", () => {
  const rack = Rack.fromRows(["R1 . .", "R2 . .", "R3 R4 ."]);
  assert.deepEqual(rack.added(piece("K9")).rows(), ["R1 . .", "R2 . K9", "R3 R4 ."]);
});

test("no move changes the rack that it was made on", () => {
  const rows = ["R1 R2 R3", "K5 . ."];
  const rack = Rack.fromRows(rows);
  const [first, , , last] = rack.pieces;
  rack.placed([last], 0, 1);
  rack.placed([first], 1, 0);
  rack.placed([first], 1, 2);
  rack.holding(["R1", "Y9"]);
  assert.deepEqual(rack.rows(), rows);
});

test("a rack with uneven tiers has no shape", () => {
  const shape = { tiers: 2, columns: 2 };
  assert.ok(Rack.fromRows(["R1 .", ". ."]).hasShape(shape));
  assert.ok(!Rack.fromRows(["R1 .", "."]).hasShape(shape));
});
