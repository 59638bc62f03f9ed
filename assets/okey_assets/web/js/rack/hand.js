// The tiles that this player holds: how they stand, which is chosen, and what they are worth.

import { lastOf } from "../lists.js";
import { onDevice } from "../site.js";
import { getStored, setStored } from "../storage.js";
import { piecesFor, shapeFor } from "./packing.js";
import { backTo, holdsAll, noting } from "./past.js";
import { Rack } from "./rack.js";
import { refitted, sorted } from "./refitting.js";

const KEEP_AFTER_MS = 400;
const ROW = /^(\.|(F|[RYBK]\d\d?)\*?)( (\.|(F|[RYBK]\d\d?)\*?))*$/;
const textOf = (rack) => rack.rows().join("/");

export class Hand {
  rack = null;
  chosen = null;
  newest = null;
  /** The server's last count, with the blocks that it counted. */
  counted = null;
  #app;
  #changed;
  #view = null;
  /** The rack as it was last arranged. Every other shape is made from it, so turning loses nothing. */
  #arranged = null;
  /** The shape that the window asks for, and the window that asked. */
  #shape = null;
  #window = null;
  #past = [];
  #beforeSorts = [];
  #keepTimer = 0;
  #counting = Promise.resolve();

  constructor(app, changed) {
    this.#app = app;
    this.#changed = changed;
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

  get canUndoSort() {
    return this.#beforeSorts.length > 0;
  }

  get okey() {
    return this.#view?.okey;
  }

  /** Follow the view. `gesture` says which twin left, and where a new tile was dropped. */
  adopt({ view, events, kept, guide }, gesture = {}) {
    const dealt = view.hand !== this.#view?.hand;
    this.#view = view;
    if (dealt) this.#restore(kept);
    else this.reshape();
    const undoable = (view.can.length > 0 && !view.must_draw) || guide?.take_back;
    if (!undoable) this.#past = [];
    const before = this.rack;
    const undone = !events?.length && !holdsAll(before, view.rack) && this.#undone();
    const rack = undone || this.#followed(gesture);
    const left = before.pieces.some((held) => !rack.slotOf(held));
    if (left && !undone && undoable) {
      this.#past = noting(this.#past, before);
    }
    if (!view.can.length) this.newest = null;
    if (dealt) this.#stand(rack, refitted(rack, this.#shape, view.okey));
    else if (left || rack.pieces.length > before.pieces.length) this.#stand(rack);
    else if (view.can.length || !this.counted) this.#count();
  }

  /** The rack as it would be with these pieces put down there. */
  placed(pieces, tier, left) {
    // The phone may have been turned under a finger that was on a lower tier.
    const lowest = this.rack.tiers.length - 1;
    return this.rack.placed(pieces, Math.min(tier, lowest), left, this.#view.okey);
  }

  /** Stand the tiles as the player has. Undoing an earlier sort would now lose their work. */
  arrange(rack) {
    if (textOf(rack) !== textOf(this.rack)) this.#beforeSorts = [];
    this.#show(rack);
  }

  /** Stand the tiles as a button has arranged them, which can be undone. */
  sortInto(blocks) {
    const rack = sorted(piecesFor(this.rack, blocks), this.#shape, this.#view.okey);
    if (textOf(rack) !== textOf(this.rack)) this.#beforeSorts.push(this.rack);
    this.#show(rack, rack);
  }

  undoSort() {
    this.#show(this.rack.restored(this.#beforeSorts.pop(), this.#view.okey));
  }

  choose(held) {
    this.chosen = held;
    this.#changed();
  }

  reshape() {
    const before = JSON.stringify(this.#shape);
    this.#measure();
    if (JSON.stringify(this.#shape) === before) return;
    const { rack, shape } = this.#arranged;
    const back = JSON.stringify(shape) === JSON.stringify(this.#shape);
    this.rack = back ? rack : refitted(rack, this.#shape, this.#view.okey);
    this.#count();
  }

  /** The count of the rack as it stands now, or null if the server cannot be asked. */
  async tally() {
    await this.#counting;
    return this.counted?.rack === this.rack ? this.counted : null;
  }

  close() {
    clearTimeout(this.#keepTimer);
  }

  /** The rack with the view's tiles taken in and given up. */
  #followed({ pieces, slot }) {
    const { rack: tiles, okey } = this.#view;
    const rack = this.rack.holding(tiles, pieces ?? [this.newest]);
    const arrived = rack.pieces.filter((held) => !this.rack.slotOf(held));
    if (arrived.length !== 1) return rack;
    [this.newest] = arrived;
    const rest = rack.without(arrived);
    return slot ? rest.placed(arrived, slot.tier, slot.left, okey) : rest.added(this.newest, okey);
  }

  /** The rack as it stood with the tiles that have come back, if that is known. */
  #undone() {
    const { rack: tiles } = this.#view;
    this.#past = backTo(this.#past, tiles);
    return this.#past.length > 0 && this.rack.standingAs(lastOf(this.#past).holding(tiles));
  }

  /** A browser's bars and the keyboard change only the height, and must move no tile. */
  #measure() {
    const now = { width: innerWidth, wide: innerWidth > innerHeight };
    const typing = document.activeElement?.tagName === "INPUT";
    if (now.width === this.#window?.width && (typing || now.wide === this.#window.wide)) return;
    this.#window = now;
    this.#shape = shapeFor(this.#view.rules.game, innerWidth, innerHeight);
  }

  /** An earlier rack may be from before the phone was turned. */
  #inShape(rack) {
    const asNow = rack.hasShape({ tiers: this.rack.tiers.length, columns: this.rack.columns });
    return asNow ? rack : refitted(rack, this.#shape, this.#view.okey);
  }

  #show(rack, shown) {
    this.chosen = null;
    const unmoved = textOf(rack) === textOf(this.rack);
    const same = unmoved && rack.pieces.every((held, at) => held === this.rack.pieces[at]);
    // A tile that is put back, or turned over, has not been moved.
    if (!same) this.#stand(rack, shown);
    else {
      this.#keep();
      this.#count();
    }
    this.#changed();
  }

  #stand(rack, shown = this.#inShape(rack)) {
    this.rack = shown;
    this.#arranged = { rack, shape: rack === shown ? this.#shape : null };
    if (!rack.slotOf(this.chosen ?? {})) this.chosen = null;
    this.#keep();
    this.#count();
  }

  #keep() {
    // A lesson's place holds its rack, and what is stored here is a game's.
    if (this.#app.table.lesson) return;
    const kept = { type: "keep", hand: this.#view.hand, text: textOf(this.#arranged.rack) };
    const own = { key: this.#key, text: kept.text, past: this.#past.map(textOf) };
    setStored("rack", own);
    clearTimeout(this.#keepTimer);
    const shelved = onDevice(this.#app.table);
    if (this.#app.table.alone || shelved) this.#app.send(kept);
    else this.#keepTimer = setTimeout(() => this.#app.send(kept), KEEP_AFTER_MS);
    if (shelved) this.#noteShelved(own);
  }

  // Answers come in order, and only once the shelf has been written.
  async #noteShelved({ key, text }) {
    const { type } = await this.#app.ask({ type: "ping" });
    const own = getStored("rack");
    if (type === "pong" && own?.key === key && own.text === text) {
      setStored("rack", { ...own, shelved: true });
    }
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
  // But a browser that is killed loses its last seconds of localStorage, and none of the shelf's.
  #restore(kept) {
    this.#measure();
    const stored = getStored("rack");
    const overtaken = stored?.shelved && kept && kept !== stored.text;
    const own = stored?.key === this.#key && !overtaken ? stored : { text: kept };
    const { rack: tiles } = this.#view;
    this.rack = rackFrom(own.text, tiles) ?? Rack.empty(this.#shape).holding(tiles);
    this.#past = [own.past ?? []].flat().flatMap((text) => rackFrom(text, tiles) ?? []);
    this.#beforeSorts = [];
    this.chosen = this.newest = this.counted = null;
  }
}

/** Null unless the text is a whole rack, with room for these tiles. */
function rackFrom(text, tiles) {
  const rows = String(text).split("/");
  if (!rows.every((row) => ROW.test(row))) return null;
  const rack = Rack.fromRows(rows);
  const roomy = rack.tiers.flat().length >= tiles.length;
  return roomy && rack.hasShape({ tiers: rows.length, columns: rack.columns }) ? rack : null;
}
