// Stands blocks of pieces on a rack of any shape, each whole and with a gap at its ends.

import { Rack } from "./rack.js";

const MOST_TRIES = 5000;

/** The rack's shape for this window. An upright phone has more tiers, to keep tiles large. */
export function shapeFor(game, width, height) {
  if (width > height) return { tiers: 2, columns: game === "101" || width > 960 ? 16 : 14 };
  if (width >= 700) return { tiers: 3, columns: 12 };
  if (game !== "101") return { tiers: 3, columns: 8 };
  return height >= 2 * width ? { tiers: 4, columns: 8 } : { tiers: 3, columns: 11 };
}

/** Blocks matter most at the start of the list: the last ones are broken up if room is short. */
export function packed(blocks, shape) {
  const fitting = blocks.flatMap((block) => split(block, shape.columns));
  for (let whole = fitting.length; ; whole--) {
    const tiers = shelve(fitting.slice(0, whole), shape);
    if (!tiers) continue;
    const rack = Rack.empty(shape);
    const ends = tiers.map((row, tier) => {
      const cells = row.flatMap((block) => [...block, null]).slice(0, shape.columns);
      rack.tiers[tier].splice(0, cells.length, ...cells);
      return cells.length;
    });
    const loose = fitting.slice(whole).flat();
    ends.forEach((end, tier) => {
      const some = loose.splice(0, shape.columns - end);
      rack.tiers[tier].splice(end, some.length, ...some);
    });
    if (!loose.length || !whole) return rack;
  }
}

/** Even parts, so that a run too long for a tier becomes shorter runs. */
function split(block, columns) {
  const size = Math.ceil(block.length / Math.ceil(block.length / columns));
  const parts = [];
  for (let at = 0; at < block.length; at += size) parts.push(block.slice(at, at + size));
  return parts;
}

function shelve(blocks, { tiers, columns }) {
  const rows = Array.from({ length: tiers }, () => []);
  const used = (row) => row.reduce((sum, block) => sum + block.length + 1, 0);
  let tries = 0;
  const place = (at) => {
    if (at === blocks.length) return true;
    return rows.some((row) => {
      if (used(row) + blocks[at].length > columns || tries++ > MOST_TRIES) return false;
      row.push(blocks[at]);
      if (place(at + 1)) return true;
      row.pop();
      return false;
    });
  };
  return used(blocks) <= tiers * (columns + 1) && place(0) ? rows : null;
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
