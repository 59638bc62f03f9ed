// Stands an arrangement on a rack of another shape, so that the server reads it just as before.
// It works offline and knows no rules: whatever could be part of a set or a pair is kept as it is.

import { lastOf } from "../lists.js";
import { alike, isPair } from "./likeness.js";
import { packed, shelved } from "./packing.js";
import { Rack } from "./rack.js";

const SMALLEST_SET = 3;

/** The arrangement on a rack of this shape, which is made wider if its sets need that. */
export function refitted(rack, shape, okey) {
  if (rack.hasShape(shape)) return rack;
  if (rack.tiers.length !== shape.tiers) return fitted(rack.blocks(), shape, okey);
  if (rack.columns <= shape.columns) {
    return new Rack(rack.tiers.map((cells) => padded(cells, shape.columns)));
  }
  const narrower = fitted(rack.blocks(), shape, okey);
  return narrower.columns > shape.columns ? rack : narrower;
}

/** A sort's blocks as the desktop stands them, unless that would cut or spoil a set. */
export function sorted(blocks, shape, okey) {
  const rack = packed(blocks, shape, okey);
  return readAlike(blocks, rack.blocks(), okey) ? rack : fitted(blocks, shape, okey);
}

function fitted(blocks, { tiers, columns: fewest }, okey) {
  const isMakings = (block) => block.length > 1 && alike(block, okey);
  const lastFirst = [...blocks].reverse();
  const givingWay = [...lastFirst.filter((b) => !isMakings(b)), ...lastFirst.filter(isMakings)];
  // It ends, since a wide enough rack takes every block as it is.
  for (let columns = fewest; ; columns++) {
    for (let count = 0; count <= blocks.length; count++) {
      const opened = (block) => block.length > columns || givingWay.indexOf(block) < count;
      const whole = blocks.flatMap((block) => (opened(block) ? knotsIn(block, okey) : [block]));
      const loose = blocks.flat().filter((held) => !whole.flat().includes(held));
      const rack = stood(whole, loose, { tiers, columns }, okey);
      if (rack && readAlike(blocks, rack.blocks(), okey)) return rack;
    }
  }
}

/** The blocks with gaps between them, and the loose pieces after. Null if there is no room. */
function stood(blocks, loose, shape, okey) {
  const shelves = shelved(blocks, shape, 0);
  if (!shelves) return null;
  const tiers = shelves.map((shelf) => shelf.flatMap((block) => [...block, null]));
  const left = [...loose];
  for (const cells of [...tiers].sort((one, other) => one.length - other.length)) {
    while (left.length && cells.length < shape.columns) {
      const row = cells.slice(cells.lastIndexOf(null) + 1);
      const next = left.findIndex((held) => !knotsIn([...row, held], okey).length);
      cells.push(next < 0 ? null : left.splice(next, 1)[0]);
    }
  }
  return left.length ? null : new Rack(tiers.map((cells) => padded(cells, shape.columns)));
}

const padded = (cells, columns) => Array.from({ length: columns }, (_no, at) => cells[at] ?? null);

function inPairs(block, okey) {
  const pairs = block.flatMap((_held, at) => (at % 2 ? [] : [block.slice(at, at + 2)]));
  return pairs.every((pair) => isPair(pair, okey)) ? pairs : null;
}

/** The stretches of a block that may be read as sets or pairs, and so must not be cut. */
function knotsIn(block, okey) {
  const spans = [];
  for (let start = 0, end = SMALLEST_SET; end <= block.length; start++, end++) {
    if (!alike(block.slice(start, end), okey)) continue;
    const last = lastOf(spans);
    if (last && start < last.end) last.end = end;
    else spans.push({ start, end });
  }
  const pairs = inPairs(block, okey);
  if (pairs) return spans.length ? [block] : pairs;
  return spans.map(({ start, end }) => block.slice(start, end));
}

function readAlike(before, after, okey) {
  const pieces = before.flat();
  const reading = (blocks) =>
    blocks.flatMap((block) => {
      const kind = inPairs(block, okey) ? "pairs" : "sets";
      return knotsIn(block, okey).map((knot) => `${kind} ${knot.map((p) => pieces.indexOf(p))}`);
    });
  return reading(before).sort().join("|") === reading(after).sort().join("|");
}
