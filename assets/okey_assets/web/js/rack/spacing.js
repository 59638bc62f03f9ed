// Makes room on one tier for a drop, and keeps the gaps that stand between sets.
// It must act as okey/play/spacing.py does: tests/cases/rack-moves.json holds both to that.

import { lastOf } from "../lists.js";
import { clamp, least } from "../numbers.js";
import { alike } from "./likeness.js";

/** How far off a slot's middle a drop must be, to say which neighbour it is meant for. */
const LEAN = 0.25;
const [SPARE, BETWEEN_LOOSE_TILES, BESIDE_A_SET] = [0, 1, 2];

export const nearest = (place, last) => clamp(Math.ceil(place - 0.5), 0, last);
const emptySlots = (cells) => [...cells.keys()].filter((at) => !cells[at]);

/** The pieces from this column on, going left or right, for as long as they are alike. */
function rowFrom(cells, start, step, okey) {
  const row = [];
  for (let at = start; cells[at] && alike([...row, cells[at]], okey); at += step) {
    row.push(cells[at]);
  }
  return row;
}

/** How many of a slot's two neighbours are the end of a set, or of the makings of one. */
export function setsBeside(cells, column, okey) {
  return [-1, 1].filter((step) => rowFrom(cells, column + step, step, okey).length > 1).length;
}

/** Whether the pieces on both sides of the seam before this column are alike. */
export const partsASet = (cells, seam, okey) => rowFrom(cells, seam, -1, okey).length > 1;

/** Pieces let go with their left edge at a column, on a tier that has room for them. */
export class Drop {
  constructor(pieces, left, okey) {
    Object.assign(this, { pieces, left, okey });
  }

  onto(before) {
    const { pieces } = this;
    const size = pieces.length;
    const cells = before.map((held) => (pieces.includes(held) ? null : held));
    const column = nearest(this.left, cells.length - size);
    const after = cells.slice(column, column + size).some(Boolean)
      ? this.#wedged(cells, (at) => pieces.includes(before[at]))
      : [...cells.slice(0, column), ...pieces, ...cells.slice(column + size)];
    if (after.every((held, at) => held === before[at])) return after;
    if (size === 1 && !this.#fillsAGap(cells, after)) return after;
    return this.#sidesToPart(after).reduce((tier, side) => this.#parted(tier, side), after);
  }

  /** Wedge the pieces in, and close as many empty slots as they take up. */
  #wedged(cells, vacated) {
    const { pieces, left, okey } = this;
    const middle = left + pieces.length / 2;
    const closed = [];
    const need = (at) => (vacated(at) ? SPARE : this.#needFor(cells, at, closed));
    while (closed.length < pieces.length) {
      const free = emptySlots(cells).filter((at) => !closed.includes(at));
      closed.push(least(free, (at) => [need(at), Math.abs(at + 0.5 - middle)]));
    }
    let seam = nearest(middle, cells.length);
    if (pieces.length > 1) {
      const seams = [...cells.keys(), cells.length].filter((at) => !partsASet(cells, at, okey));
      seam = least(seams, (at) => [Math.abs(at - middle)]);
    } else if (seam !== middle && (vacated(closed[0]) || Number.isInteger(left))) {
      // A tile takes the very slot that it is put squarely on, or slides to along its tier.
      const column = nearest(left, cells.length - 1);
      seam = column + (closed[0] < column);
    }
    return rebuilt(cells, closed, seam, pieces);
  }

  /** How much an empty slot would be missed. */
  #needFor(cells, at, closed) {
    if ([at - 1, at + 1].some((near) => !closed.includes(near) && !cells[near])) return SPARE;
    return setsBeside(cells, at, this.okey) ? BESIDE_A_SET : BETWEEN_LOOSE_TILES;
  }

  /** Whether a single tile now touches two that stood apart. */
  #fillsAGap(cells, after) {
    const at = after.indexOf(this.pieces[0]);
    const [one, other] = [after[at - 1], after[at + 1]];
    return Boolean(one && other) && cells.indexOf(other) - cells.indexOf(one) > 1;
  }

  /** The sides that need a gap, 0 for left and 1 for right, with the longer set's first. */
  #sidesToPart(cells) {
    const { pieces, left, okey } = this;
    const first = cells.indexOf(pieces[0]);
    const rows = [
      rowFrom(cells, first - 1, -1, okey).reverse(),
      rowFrom(cells, first + pieces.length, 1, okey),
    ];
    if (alike([...rows[0], ...pieces, ...rows[1]], okey)) return [];
    const longer = [rows[0].concat(pieces), pieces.concat(rows[1])];
    let joins = [0, 1].filter((side) => rows[side].length && alike(longer[side], okey));
    const lean = left - nearest(left, cells.length - pieces.length);
    if (joins.length === 2 && Math.abs(lean) > LEAN) joins = [Number(lean > 0)];
    else if (joins.length === 2) {
      // Making a set comes before making one longer.
      joins = [least(joins, (side) => [longer[side].length !== 3, -longer[side].length])];
    }
    const isSet = joins.length > 0 || (pieces.length > 1 && alike(pieces, okey));
    return [0, 1]
      .filter((side) => !joins.includes(side) && rows[side].length >= (isSet ? 1 : 2))
      .sort((one, other) => rows[other].length - rows[one].length);
  }

  /** With a gap on this side of the pieces, if the tier has a slot that no set needs. */
  #parted(cells, side) {
    const [first, last] = [this.pieces[0], lastOf(this.pieces)].map((held) => cells.indexOf(held));
    const seam = side ? last + 1 : first;
    const need = (at) => this.#needFor(cells, at, []);
    const beside = (at) => at === first - 1 || at === last + 1;
    const free = emptySlots(cells).filter(
      (at) => need(at) === SPARE || (need(at) !== BESIDE_A_SET && !beside(at)),
    );
    if (!free.length) return cells;
    const closed = least(free, (at) => [need(at), Math.abs(at + 0.5 - seam)]);
    return rebuilt(cells, [closed], seam, [null]);
  }
}

function rebuilt(cells, closed, seam, put) {
  const kept = (side) => cells.filter((_held, at) => !closed.includes(at) && side(at));
  return [...kept((at) => at < seam), ...put, ...kept((at) => at >= seam)];
}
