// The tiles that this player holds: how they stand, which is chosen, and what they are worth.

import { getStored, setStored } from "../storage.js";
import { packed, piecesFor, shapeFor } from "./packing.js";
import { Rack } from "./rack.js";

const KEEP_AFTER_MS = 400;
const ROW = /^(\.|(F|[RYBK]\d\d?)\*?)( (\.|(F|[RYBK]\d\d?)\*?))*$/;

export class Hand {
  rack = null;
  chosen = null;
  newest = null;
  /** The server's last count, with the blocks that it counted. */
  counted = null;
  #app;
  #changed;
  #view = null;
  /** How the rack stood before the phone was turned, until a tile is moved. */
  #beforeTurning = null;
  #keepTimer = 0;
  #counting = Promise.resolve();

  constructor(app, changed) {
    this.#app = app;
    this.#changed = changed;
  }

  get #shape() {
    return shapeFor(this.#view.rules.game, innerWidth, innerHeight);
  }

  get #key() {
    return `${this.#app.table.code} ${this.#app.table.game} ${this.#view.hand}`;
  }

  /** The blocks that the server marked, for as long as they still stand so. */
  setsOn(rack) {
    const marked = this.counted?.marks.map((mark) => this.piecesOf(mark)) ?? [];
    return marked.filter((block) => {
      const { tier, column } = rack.slotOf(block[0]) ?? {};
      return block.every((held, at) => rack.tiers[tier]?.[column + at] === held);
    });
  }

  /** The rack's own sets, if they are these same tiles, and are pairs where these are. */
  asTheyStand(sets) {
    const own = this.setsOn(this.rack).map((block) => block.map(({ tile }) => tile));
    const summary = (blocks) =>
      blocks.flatMap((tiles) => tiles.map((tile) => `${tile} ${tiles.length === 2}`)).sort();
    return `${summary(own)}` === `${summary(sets)}` ? own : null;
  }

  piecesOf({ block, start, size }) {
    return this.counted.blocks[block].slice(start, start + size);
  }

  pieceOf(tile) {
    const twins = [this.chosen, this.newest, ...this.rack.pieces.reverse()];
    return twins.find((held) => held?.tile === tile && this.rack.slotOf(held));
  }

  /** Follow the view. `gesture` says which twin left, and where a new tile was dropped. */
  adopt({ view, kept }, gesture = {}) {
    const dealt = view.hand !== this.#view?.hand;
    this.#view = view;
    if (dealt) {
      this.rack = this.#restored(kept) ?? Rack.empty(this.#shape).holding(view.rack);
      this.chosen = this.newest = this.counted = null;
    }
    const before = this.rack;
    let rack = before.holding(view.rack, gesture.pieces ?? [this.newest]);
    const arrived = rack.pieces.filter((held) => !before.slotOf(held));
    const moved = arrived.length > 0 || rack.pieces.length < before.pieces.length;
    if (arrived.length === 1) {
      [this.newest] = arrived;
      const [{ slot }, rest] = [gesture, rack.without(arrived)];
      rack = slot
        ? rest.placed(arrived, slot.tier, slot.left, view.okey)
        : rest.added(this.newest, view.okey);
    }
    if (!view.can.length) this.newest = null;
    if (dealt || moved) this.#stand(rack);
    else if (view.can.length || !this.counted) this.#count();
    this.reshape();
  }

  /** The rack as it would be with these pieces put down there. */
  placed(pieces, tier, left) {
    return this.rack.placed(pieces, tier, left, this.#view.okey);
  }

  arrange(rack) {
    this.chosen = null;
    this.#stand(rack);
    this.#changed();
  }

  sortInto(blocks) {
    this.arrange(packed(piecesFor(this.rack, blocks), this.#shape, this.#view.okey));
  }

  choose(held) {
    this.chosen = held;
    this.#changed();
  }

  reshape() {
    const [before, shape] = [this.rack, this.#shape];
    if (before.hasShape(shape)) return;
    const earlier = this.#beforeTurning;
    this.#stand(
      earlier?.hasShape(shape) ? earlier : packed(before.blocks(), shape, this.#view.okey),
    );
    this.#beforeTurning = before;
  }

  /** The count of the rack as it stands now, or null if the server cannot be asked. */
  async tally() {
    await this.#counting;
    return this.counted?.rack === this.rack ? this.counted : null;
  }

  close() {
    clearTimeout(this.#keepTimer);
  }

  #stand(rack) {
    this.rack = rack;
    this.#beforeTurning = null;
    if (!rack.slotOf(this.chosen ?? {})) this.chosen = null;
    const kept = { type: "keep", hand: this.#view.hand, text: rack.rows().join("/") };
    setStored("rack", { key: this.#key, text: kept.text });
    clearTimeout(this.#keepTimer);
    this.#keepTimer = setTimeout(() => this.#app.send(kept), KEEP_AFTER_MS);
    this.#count();
  }

  #count() {
    const { rack } = this;
    const blocks = rack.blocks();
    const tiles = blocks.map((block) => block.map((held) => held.tile));
    this.#counting = this.#app.ask({ type: "tally", blocks: tiles }).then((answer) => {
      if (answer.type !== "tally" || rack !== this.rack) return;
      this.counted = { ...answer, blocks, rack };
      this.#changed();
    });
  }

  // This browser's copy is the newer: the server's misses whatever was moved while offline.
  #restored(kept) {
    const own = getStored("rack");
    const rows = (own?.key === this.#key ? own.text : (kept ?? "")).split("/");
    if (!rows.every((row) => ROW.test(row))) return null;
    const rack = Rack.fromRows(rows);
    const roomy = rack.tiers.flat().length >= this.#view.rack.length;
    return roomy && rack.hasShape({ tiers: rows.length, columns: rack.columns }) ? rack : null;
  }
}
