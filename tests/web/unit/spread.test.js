import assert from "node:assert/strict";
import { test } from "node:test";
import { spread } from "#web/table/spread.js";

const PHONE = { width: 360, height: 170, largest: 37 };
const BOXES = [
  PHONE,
  { width: 190, height: 180, largest: 34 },
  { width: 560, height: 330, largest: 47 },
];
const TALL = 1.385;
const laid = (...lengths) =>
  lengths.map((length) => ({ kind: length === 2 ? "pair" : "run", tiles: Array(length) }));
const middles = (sets) => spread(sets, PHONE).places.map(({ x, y }) => [x, y]);

function edges(sets, box) {
  const { places, tray, height } = spread(sets, box);
  const found = places.map(({ x, y, tile }, at) => {
    const [across, down] = [(sets[at].tiles.length * tile) / 2, (tile * TALL) / 2];
    return { left: x - across, right: x + across, top: y - down, bottom: y + down };
  });
  return { found, height, trayTop: height - (tray?.height ?? 0) };
}

test("a tile, a new set or a new pair moves nothing that has room", () => {
  const before = middles(laid(3, 4, 3, 3, 2, 2));
  assert.deepEqual(middles(laid(4, 4, 3, 4, 2, 2)), before);
  assert.deepEqual(middles(laid(3, 4, 3, 3, 2, 2, 3, 2, 2, 2, 2, 2)).slice(0, 6), before);
});

test("a long run nudges only its own row, and nobody changes rows", () => {
  const [before, after] = [middles(laid(3, 3, 3, 3, 3, 3)), middles(laid(9, 3, 3, 3, 3, 3))];
  assert.deepEqual(after.slice(3), before.slice(3));
  assert.deepEqual(
    after.map(([, y]) => y),
    before.map(([, y]) => y),
  );
  assert.ok(after[1][0] > before[1][0]);
});

test("on any table nothing overlaps or sticks out, and only pairs are in the tray", () => {
  let seed = 1;
  const below = (most) => {
    seed = (seed * 48271) % 2147483647;
    return seed % most;
  };
  for (let round = 0; round < 600; round++) {
    const lengths = Array.from({ length: below(28) }, () => [2, 2, 3, 3, 3, 4, 5, 13][below(8)]);
    const [sets, box] = [laid(...lengths), BOXES[round % BOXES.length]];
    const { found, height, trayTop } = edges(sets, box);
    found.forEach((one, at) => {
      assert.ok(one.left >= 0 && one.right <= box.width && one.top >= 0 && one.bottom <= height);
      assert.ok(lengths[at] === 2 ? one.top >= trayTop : one.bottom <= trayTop);
      const apart = (other) =>
        other.left > one.right ||
        other.right < one.left ||
        other.top > one.bottom ||
        other.bottom < one.top;
      assert.ok(found.slice(at + 1).every(apart), String(lengths));
    });
  }
});

test("24 sets close up to fit a small felt, and keep their rows when a message takes room", () => {
  const sets = laid(...Array(24).fill(3));
  const box = { width: 295, height: 95, largest: 34 };
  const rows = ({ places }) => places.map(({ y }) => places.findIndex((other) => other.y === y));
  const [whole, squeezed] = [spread(sets, box), spread(sets, { ...box, height: 44, usual: 95 })];
  assert.equal(whole.height, box.height);
  assert.ok(squeezed.height > 44);
  assert.deepEqual(rows(squeezed), rows(whole));
  assert.ok([...whole.places, ...squeezed.places].every(({ tile }) => tile >= 14));
});
