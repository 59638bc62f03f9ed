// The player's own arrangement: tiers of slots, each empty or holding a piece.
// A piece is `{tile, down}`, one physical tile that is never confused with its twin.
// It must act as okey/play/rack.py does: tests/cases/rack-moves.json holds both to that.

import { clamp } from "../numbers.js";

export const piece = (tile, down = false) => ({ tile, down });
const nearest = (place, last) => clamp(Math.ceil(place - 0.5), 0, last);

export class Rack {
  constructor(tiers) {
    this.tiers = tiers;
  }

  static empty({ tiers, columns }) {
    return new Rack(Array.from({ length: tiers }, () => Array(columns).fill(null)));
  }

  /** Reads tiers written like "R1 R2 B7* . K9": a dot is a gap, and a star lies face down. */
  static fromRows(rows) {
    const read = (word) => (word === "." ? null : piece(word.replace("*", ""), word.endsWith("*")));
    return new Rack(rows.map((row) => row.split(" ").map(read)));
  }

  rows() {
    const word = (held) => (held ? held.tile + (held.down ? "*" : "") : ".");
    return this.tiers.map((cells) => cells.map(word).join(" "));
  }

  get columns() {
    return this.tiers[0].length;
  }

  get pieces() {
    return this.tiers.flat().filter(Boolean);
  }

  hasShape({ tiers, columns }) {
    return this.tiers.length === tiers && this.tiers.every((cells) => cells.length === columns);
  }

  slotOf(wanted) {
    const tier = this.tiers.findIndex((cells) => cells.includes(wanted));
    return tier < 0 ? null : { tier, column: this.tiers[tier].indexOf(wanted) };
  }

  /** The rows of pieces that stand side by side, with a gap or an edge at each end. */
  blocks() {
    const blocks = [];
    for (const cells of this.tiers) {
      cells.forEach((held, at) => {
        if (held && cells[at - 1]) blocks.at(-1).push(held);
        else if (held) blocks.push([held]);
      });
    }
    return blocks;
  }

  without(pieces) {
    return new Rack(this.tiers.map((cells) => cells.map((p) => (pieces.includes(p) ? null : p))));
  }

  /**
   * Put pieces down with their left edge at this column; neighbours make room.
   * On a full tier a single piece changes places with the one under it, and a block stays put.
   */
  placed(pieces, tier, left) {
    const rest = this.without(pieces);
    const cells = rest.tiers[tier];
    const column = nearest(left, this.columns - pieces.length);
    if (cells.filter((held) => !held).length < pieces.length) {
      return this.#exchanged(pieces, tier, column);
    }
    if (cells.slice(column, column + pieces.length).some(Boolean)) {
      const vacated = (at) => pieces.includes(this.tiers[tier][at]);
      rest.tiers[tier] = wedged(cells, pieces, left, vacated);
    } else {
      cells.splice(column, pieces.length, ...pieces);
    }
    return rest;
  }

  /** Put a new piece in a free slot, apart from the others if it can be, moving nothing. */
  added(newcomer) {
    const free = this.tiers.flatMap((cells, tier) =>
      cells.flatMap((held, column) => {
        const touches = Boolean(cells[column - 1] || cells[column + 1]);
        const crowding = 100 * touches + 10 * cells.slice(column).some(Boolean) - tier;
        return held ? [] : [{ tier, column, crowding }];
      }),
    );
    const { tier, column } = free.reduce((a, b) => (b.crowding < a.crowding ? b : a));
    return this.placed([newcomer], tier, column);
  }

  /** The same arrangement holding exactly these tiles. Of twins, those in `leaving` go first. */
  holding(tiles, leaving = []) {
    const wanted = [...tiles];
    const gone = [];
    const staysFirst = (a, b) => leaving.includes(a) - leaving.includes(b);
    for (const held of this.pieces.sort(staysFirst)) {
      const at = wanted.indexOf(held.tile);
      if (at < 0) gone.push(held);
      else wanted.splice(at, 1);
    }
    const rest = this.without(gone);
    if (!rest.pieces.length) return rest.#dealt(tiles);
    wanted.sort((a, b) => tiles.indexOf(a) - tiles.indexOf(b));
    return wanted.reduce((rack, tile) => rack.added(piece(tile)), rest);
  }

  #dealt(tiles) {
    const each = Math.ceil(tiles.length / this.tiers.length);
    const margin = Math.floor((this.columns - each) / 2);
    const row = (tier) => tiles.slice(tier * each, (tier + 1) * each).map((tile) => piece(tile));
    return this.tiers.reduce((rack, _cells, tier) => rack.placed(row(tier), tier, margin), this);
  }

  #exchanged([moved, ...more], tier, column) {
    const home = this.slotOf(moved);
    if (!home) return this.added(moved);
    if (more.length) return this;
    const swapped = this.without([]);
    swapped.tiers[home.tier][home.column] = this.tiers[tier][column];
    swapped.tiers[tier][column] = moved;
    return swapped;
  }
}

/** A lone gap keeps two sets apart, so it is the last kind of empty slot to be closed. */
function wedged(cells, pieces, left, vacated) {
  const middle = left + pieces.length / 2;
  const closed = [];
  const cost = (at) => {
    const spare = [at - 1, at + 1].some((near) => !closed.includes(near) && !cells[near]);
    return (spare || vacated(at) ? 0 : 100) + Math.abs(at + 0.5 - middle);
  };
  while (closed.length < pieces.length) {
    const free = [...cells.keys()].filter((at) => !cells[at] && !closed.includes(at));
    closed.push(free.reduce((a, b) => (cost(b) < cost(a) ? b : a)));
  }
  let seam = nearest(middle, cells.length);
  if (pieces.length === 1 && seam !== middle && (vacated(closed[0]) || Number.isInteger(left))) {
    // A tile takes the very slot that it is put squarely on, or slides to along its own tier.
    const column = nearest(left, cells.length - 1);
    seam = column + (closed[0] < column);
  }
  const kept = (side) => cells.filter((_held, at) => !closed.includes(at) && side(at));
  return [...kept((at) => at < seam), ...pieces, ...kept((at) => at >= seam)];
}
