// What a seat saw of one hand, and whether an opened deal leads to it. Tiles are only followed
// from place to place: whether a move was allowed is a matter of rules, which are not known here.

import { sha256 } from "./sha256.js";

const COPIES = 2;
const UNDOABLE = ["laid", "added", "swapped"];
const bare = (tile) => tile.split("=")[0];
const inOrder = (tiles) => tiles.map(bare).sort();
const equal = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** An event as `[kind, seat, ...tiles]`, or null if it has nothing to do with a tile. */
function moveOf({ event, seat, tile, starter, indicator, sets, result }) {
  if (event === "dealt") return [event, starter, indicator];
  if (event === "drew") return [event, seat];
  if (event === "laid") return [event, seat, ...inOrder(sets.flatMap(({ tiles }) => tiles))];
  if (event === "hand_ended") return result.tile && ["threw", result.finisher, result.tile];
  return event in FOLLOW ? [event, seat, bare(tile)] : null;
}

export function newEvidence({ seat, indicator, okey }) {
  return { seat, indicator, okey, moves: [], racks: [], ending: null, rewritten: false };
}

/** Add an `update` of this hand. One with no events gives the whole history again. */
export function witness(seen, { events, past, view, guide }) {
  const moves = (past?.history ?? events).map(moveOf).filter(Boolean);
  if (past) {
    const differs = seen.moves.findIndex((move, at) => !equal(move, moves[at]));
    const undone = differs < 0 ? [] : seen.moves.slice(differs);
    // Nothing has been seen since a throw that could still be taken back.
    const lasting = seen.returnable ? undone.slice(0, -1) : undone;
    if (lasting.some(([kind]) => !UNDOABLE.includes(kind))) seen.rewritten = true;
    if (undone.length) seen.racks = seen.racks.filter(([after]) => after <= differs);
    seen.moves = moves;
  } else seen.moves.push(...moves);
  const [kind, seat] = seen.moves[seen.moves.length - 1] ?? [];
  seen.returnable = Boolean(guide?.take_back) && kind === "threw" && seat === seen.seat;
  if (view.indicator !== seen.indicator || view.okey !== seen.okey) seen.rewritten = true;
  if (seen.seat !== null) noteRack(seen, inOrder(view.rack).join(" "), moves);
  seen.ending = view.result && { racks: view.result.racks.map(inOrder), stock: view.stock };
}

// A second rack after the same moves is proof enough, so the list cannot outgrow the history.
function noteRack(seen, rack, moves) {
  const { racks, seat } = seen;
  const after = seen.moves.length;
  const [lastAfter, lastRack] = racks[racks.length - 1] ?? [];
  const moved = lastAfter !== after && moves.some(([, by]) => by === seat);
  const proven = racks[racks.length - 2]?.[0] === after;
  if ((rack !== lastRack || moved) && !proven) racks.push([after, rack]);
}

function remove(from, tile) {
  const at = from.indexOf(tile);
  return at >= 0 && from.splice(at, 1).length > 0;
}

const ontoPile = ({ thrown }, rack, [tile]) => remove(rack, tile) && thrown.push(tile);
const ontoSets = (_table, rack, tiles) => tiles.every((tile) => remove(rack, tile));

/** Each moves the tiles, and is false if they are not where the move says that they were. */
const FOLLOW = {
  drew: ({ stock }, rack) => stock.length && rack.push(stock.shift()),
  took: ({ thrown }, rack, [tile]) => thrown.pop() === tile && rack.push(tile),
  threw: ontoPile,
  gave_back: ontoPile,
  showed: (_table, rack, [tile]) => rack.includes(tile),
  laid: ontoSets,
  added: ontoSets,
  swapped: ({ okey }, rack, [tile]) => remove(rack, tile) && rack.push(okey),
};

function isOneBox({ indicator, racks, stock }) {
  const tiles = [indicator, ...racks.flat(), ...stock];
  return tiles.every((tile) => tiles.filter((other) => other === tile).length === COPIES);
}

function leadsTo(deal, seen) {
  const [first, ...moves] = seen.moves;
  if (!equal(first, ["dealt", deal.starter, deal.indicator])) return false;
  const racks = deal.racks.map((rack) => [...rack]);
  const table = { stock: [...deal.stock], thrown: [], okey: seen.okey };
  const own = () => inOrder(racks[seen.seat] ?? []).join(" ");
  const held = [null, own()];
  for (const [kind, seat, ...tiles] of moves) {
    if (!FOLLOW[kind]?.(table, racks[seat], tiles)) return false;
    held.push(own());
  }
  return (
    deal.indicator === seen.indicator &&
    seen.racks.every(([after, rack]) => held[after] === rack) &&
    equal(seen.ending, { racks: racks.map(inOrder), stock: table.stock.length })
  );
}

const TOLD_AS = {
  draw: "drew",
  take: "took",
  give_back: "gave_back",
  show: "showed",
  throw: "threw",
  finish: "threw",
  lay: "laid",
  add: "added",
  swap: "swapped",
};

/** A line of a record, as the moves that the table would have been told of. */
function movesIn(line, seat = line.seat) {
  const tiles = inOrder(line.sets?.flat() ?? (line.tile ? [line.tile] : []));
  return [[TOLD_AS[line.move], seat, ...tiles], ...(line.then ? movesIn(line.then, seat) : [])];
}

// A record leaves out a tile that could be no other.
function tellsOf(lines, seen) {
  const [written, told] = [lines.flatMap((line) => movesIn(line)), seen.moves.slice(1)];
  const agrees = (move, at) => equal(move, move.length > 2 ? told[at] : told[at].slice(0, 2));
  return written.length === told.length && written.every(agrees);
}

/** Whether an `opened` holds the deal that was sealed, and that deal leads to all that was seen. */
export function bearsOut({ salt, record }, seal, seen) {
  try {
    const lines = record.trimEnd().split("\n").slice(1);
    if (seen.rewritten || sha256(salt + lines[0]) !== seal) return false;
    const [{ deal }, ...moves] = lines.map((line) => JSON.parse(line));
    return isOneBox(deal) && leadsTo(deal, seen) && tellsOf(moves, seen);
  } catch {
    // A record that cannot be read proves nothing.
    return false;
  }
}
