// Plays the rack's cases on the browser's rack, as tools/support/rack_cases.py does on Python's.

import { packed } from "#web/rack/packing.js";
import { piece, Rack } from "#web/rack/rack.js";

const OKEY = "B7";
const words = (text) => text.split(" ").filter(Boolean);
const wordFor = (held) => held.tile + (held.down ? "*" : "");

export const written = (blocks) => blocks.map((block) => block.map(wordFor).join(" "));

export function outcome({ rack: rows, place, add, hold, blocks, pack, as, back }) {
  const rack = Rack.fromRows(rows);
  if (add) return rack.added(piece(add), OKEY).rows();
  if (hold !== undefined) return rack.holding(words(hold)).rows();
  if (blocks) return written(rack.blocks());
  if (pack) return packed(rack.blocks(), pack, OKEY).rows();
  if (as) return rack.standingAs(Rack.fromRows(as)).rows();
  if (back) return rack.restored(Rack.fromRows(back), OKEY).rows();
  const pieces = [];
  for (const word of words(place.pieces)) {
    const found = rack.pieces.find((held) => wordFor(held) === word && !pieces.includes(held));
    pieces.push(found ?? piece(word));
  }
  return rack.placed(pieces, place.tier, place.left, OKEY).rows();
}
