// Stands blocks of pieces on a rack of any shape, each whole and with a gap at its ends.
// It must act as okey/play/packing.py does: tests/cases/rack-moves.json holds both to that.

import { least } from "../numbers.js";
import { alike, isPair } from "./likeness.js";
import { Rack } from "./rack.js";
import { partsASet } from "./spacing.js";

const count = (shelf) => shelf.flat().length;
/** Slots, with the gap after each block. */
const used = (shelf) => count(shelf) + shelf.length;

/** The rack's shape for this window. An upright phone has more tiers, to keep tiles large. */
export function shapeFor(game, width, height) {
  if (width > height) return { tiers: 2, columns: game === "101" || width > 960 ? 16 : 14 };
  if (width >= 700) return { tiers: 3, columns: 12 };
  if (game !== "101") return { tiers: 3, columns: 8 };
  return height >= Math.max(2 * width, 720) ? { tiers: 4, columns: 8 } : { tiers: 3, columns: 11 };
}

/** Short of room, the last loose blocks fill the corners, and only then do sets touch. */
export function packed(blocks, shape, okey) {
  const parts = blocks.flatMap((block) => split(block, shape.columns, okey));
  const loose = parts.filter((block) => !mustStayWhole(block, okey));
  const tries = [];
  for (let kept = loose.length; kept >= 0; kept--) tries.push([loose.slice(kept), 0]);
  for (let touching = 1; touching < shape.columns; touching++) tries.push([loose, touching]);
  for (const [broken, touching] of [...tries, [parts, 0]]) {
    const whole = parts.filter((block) => !broken.includes(block));
    const shelves = shelved(whole, shape, touching);
    const corners = shelves && cornersOf(shelves, broken.flat(), shape.columns, touching);
    if (corners) return new Rack(shelves.map((row, at) => tierOf(row, corners[at], shape.columns)));
  }
  throw new RangeError("there are more tiles than slots");
}

function mustStayWhole(block, okey) {
  return isPair(block, okey) || (block.length > 2 && alike(block, okey));
}

/** Parts that each fit a tier: cut between sets if it can be, and else evenly. */
function split(block, columns, okey) {
  if (block.length <= columns) return [block];
  const parts = Math.ceil(block.length / columns);
  const even = Math.ceil(block.length / parts);
  const cuts = [...block.keys()].slice(block.length - (parts - 1) * columns, columns + 1);
  const cut = least(cuts, (at) => [partsASet(block, at, okey), Math.abs(at - even)]);
  return [block.slice(0, cut), ...split(block.slice(cut), columns, okey)];
}

/**
 * Whole blocks: in reading order if that fits, and else any way that does.
 * Each tier may do without `touching` of its gaps.
 */
export function shelved(blocks, { tiers, columns }, touching) {
  const shelves = Array.from({ length: tiers }, () => []);
  const tried = new Set();
  const place = (at, lowest, inOrder) => {
    if (at === blocks.length) return true;
    const state = `${inOrder && lowest} ${shelves.map((s) => `${count(s)}/${s.length}`).sort()}`;
    if (tried.has(state)) return false;
    tried.add(state);
    const size = blocks[at].length;
    return shelves.some((shelf, tier) => {
      if (inOrder && tier < lowest) return false;
      if (used(shelf) + size > columns + touching || count(shelf) + size > columns) return false;
      shelf.push(blocks[at]);
      if (place(at + 1, tier, inOrder)) return true;
      shelf.pop();
      return false;
    });
  };
  if (!place(0, 0, true) && !place(0, 0, false)) return null;
  // Loose tiles come last, and are easier to see on a tier of their own.
  const empty = shelves.findIndex((shelf) => !shelf.length);
  if (shelves[empty - 1]?.length > 1) shelves[empty].push(shelves[empty - 1].pop());
  return shelves;
}

/** The loose pieces that go at the end of each tier. The roomiest is filled first. */
function cornersOf(shelves, loose, columns, touching) {
  const counts = shelves.map(() => 0);
  const roomiest = [...shelves.entries()].sort(([, one], [, other]) => used(one) - used(other));
  let left = loose.length;
  for (let extra = 0; extra <= touching; extra++) {
    for (const [tier, shelf] of roomiest) {
      const room = Math.min(columns + extra - used(shelf), columns - count(shelf));
      const more = Math.max(0, Math.min(room - counts[tier], left));
      counts[tier] += more;
      left -= more;
    }
  }
  return left ? null : counts.map((size) => loose.splice(0, size));
}

/** The last gaps between sets go first, since a pair that touches a loose tile is not read. */
function tierOf(shelf, corner, columns) {
  const gaps = columns - count(shelf) - corner.length - (corner.length > 0);
  const cells = shelf.flatMap((block, at) => (at > 0 && at <= gaps ? [null, ...block] : block));
  if (shelf.length && cells.length + corner.length < columns) cells.push(null);
  return [...cells, ...corner, ...Array(columns - cells.length - corner.length).fill(null)];
}

/** The rack's own pieces, in the blocks of tile names that the server gave. */
export function piecesFor(rack, blocks) {
  const left = rack.pieces;
  const take = (tile) => {
    const at = left.findIndex((held) => held.tile === tile);
    return at < 0 ? [] : left.splice(at, 1);
  };
  const found = blocks.map((block) => block.flatMap(take));
  return [...found, left].filter((block) => block.length);
}
