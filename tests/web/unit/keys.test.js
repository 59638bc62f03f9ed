import assert from "node:assert/strict";
import { test } from "node:test";
import { ARROWS, inReadingOrder, towards } from "#web/keys/compass.js";
import { Lifting } from "#web/keys/lifting.js";
import { keyOf } from "#web/keys/shortcuts.js";
import { Rack } from "#web/rack/rack.js";

for (const [layout, key, code, meant] of [
  ["Caps Lock", "D", "KeyD", "D"],
  ["Turkish F", "a", "KeyF", "A"],
  ["Turkish F's own letters", "ğ", "KeyE", null],
  ["Arabic", "ي", "KeyD", "D"],
  ["Arabic digits", "١", "Digit1", "1"],
  ["Hindi", "्", "KeyD", "D"],
  ["AZERTY", "&", "Digit1", "1"],
  ["Dvorak's comma", ",", "KeyW", null],
  ["a question mark", "?", "Slash", "K"],
]) {
  test(`a key's meaning: ${layout}`, () => assert.equal(keyOf({ key, code }), meant));
}

const at = (left, top, width = 40) => ({
  getBoundingClientRect: () => ({ left, top, right: left + width, bottom: top + 40 }),
});

test("an arrow prefers what is in line to what is a little nearer", () => {
  const [from, inLine, askew] = [at(0, 0), at(120, 0), at(60, 90)];
  assert.equal(towards(ARROWS.ArrowRight, from, [askew, inLine]), inLine);
  assert.equal(towards(ARROWS.ArrowDown, from, [askew, inLine]), askew);
  assert.equal(towards(ARROWS.ArrowLeft, from, [askew, inLine]), undefined);
});

test("uneven rows are read from the left", () => {
  const nodes = [at(0, 5), at(50, 0), at(0, 45), at(50, 42)];
  assert.deepEqual(inReadingOrder([...nodes].reverse()), nodes);
});

function lifted(...rows) {
  const hand = {
    rack: Rack.fromRows(rows),
    chosen: null,
    setsOn: () => [],
    placed: (pieces, tier, left) => hand.rack.placed(pieces, tier, left, "B7"),
    choose: (chosen) => Object.assign(hand, { chosen }),
    arrange: (rack) => Object.assign(hand, { rack, chosen: null }),
  };
  return [hand, new Lifting(hand)];
}

test("a tile carried past a set leaves it whole, and stops at the edge", () => {
  const [hand, lifting] = lifted("K9 . R1 R2 R3 . . .", ". . . . . . . .");
  hand.choose(hand.rack.pieces[0]);
  while (lifting.carry(ARROWS.ArrowRight)) assert.equal(hand.rack.rows()[0][0], "K");
  lifting.putDown();
  assert.equal(hand.rack.rows()[0], ". . R1 R2 R3 . . K9");
});

test("a lifted set is let go when the rack changes under it", () => {
  const [hand, lifting] = lifted("R1 R2 R3 . . .", ". . . . . .");
  lifting.liftSetOf(hand.rack.pieces[1]);
  lifting.carry(ARROWS.ArrowDown);
  assert.equal(lifting.preview.rows()[1], "R1 R2 R3 . . .");
  hand.arrange(hand.placed([hand.rack.pieces[0]], 0, 5));
  assert.deepEqual([lifting.set, lifting.preview], [[], null]);
});
