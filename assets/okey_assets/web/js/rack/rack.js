// The player's own arrangement: tiers of slots, each empty or holding a piece.
// A piece is `{tile, down}`, one physical tile that is never confused with its twin.
// It must act as okey/play/rack.py does: tests/cases/rack-moves.json holds both to that.

import { lastOf } from "../lists.js";
import { least } from "../numbers.js";
import { Drop, nearest, setsBeside } from "./spacing.js";

export const piece = (tile, down = false) => ({ tile, down });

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
        if (held && cells[at - 1]) lastOf(blocks).push(held);
        else if (held) blocks.push([held]);
      });
    }
    return blocks;
  }

  without(pieces) {
    return new Rack(this.tiers.map((cells) => cells.map((p) => (pieces.includes(p) ? null : p))));
  }

  /**
   * Put pieces down with their left edge at this column; neighbours make room, and sets stay apart.
   * On a full tier a single piece changes places with the one under it, and a block stays put.
   */
  placed(pieces, tier, left, okey) {
    const rest = this.without(pieces);
    if (rest.tiers[tier].filter((held) => !held).length < pieces.length) {
      return this.#exchanged(pieces, { tier, column: nearest(left, this.columns - 1) }, okey);
    }
    rest.tiers[tier] = new Drop(pieces, left, okey).onto(this.tiers[tier]);
    return rest;
  }

  /** Put a new piece in a free slot, moving nothing: alone if it can be, or off the sets. */
  added(newcomer, okey) {
    const crowding = ({ tier, column }) => {
      const cells = this.tiers[tier];
      const touches = Boolean(cells[column - 1] || cells[column + 1]);
      return [setsBeside(cells, column, okey), touches, cells.slice(column).some(Boolean), -tier];
    };
    const free = this.tiers.flatMap((cells, tier) =>
      cells.flatMap((held, column) => (held ? [] : [{ tier, column }])),
    );
    return this.#with(least(free, crowding), newcomer);
  }

  /** An earlier arrangement, made of this rack's own pieces as far as they go. */
  standingAs(earlier) {
    const spare = this.pieces.filter((held) => !earlier.slotOf(held));
    let rack = earlier;
    for (const unmovedOnly of [true, false]) {
      for (const stranger of rack.pieces.filter((held) => !this.slotOf(held))) {
        const slot = rack.slotOf(stranger);
        const there = this.tiers[slot.tier]?.[slot.column];
        const at = spare.findIndex(
          (p) => p.tile === stranger.tile && (!unmovedOnly || p === there),
        );
        if (at >= 0) rack = rack.#with(slot, spare.splice(at, 1)[0]);
      }
    }
    return rack;
  }

  /** This rack's own pieces, as they stood before. Any that came since find a free slot. */
  restored(earlier, okey) {
    const stood = this.standingAs(earlier);
    const kept = stood.without(stood.pieces.filter((held) => !this.slotOf(held)));
    const came = this.pieces.filter((held) => !kept.slotOf(held));
    return came.reduce((rack, held) => rack.added(held, okey), kept);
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

  #with({ tier, column }, held) {
    const rack = this.without([]);
    rack.tiers[tier][column] = held;
    return rack;
  }

  #exchanged([moved, ...more], slot, okey) {
    const home = this.slotOf(moved);
    if (!home) return this.added(moved, okey);
    if (more.length) return this;
    return this.#with(home, this.tiers[slot.tier][slot.column]).#with(slot, moved);
  }
}
