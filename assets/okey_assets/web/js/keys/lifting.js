// A tile or a set that has been lifted by keys. The rack only shows where it would land until it is
// put down, so carrying it past a set disturbs nothing.

import { clamp } from "../numbers.js";

export class Lifting {
  #hand;
  #set = [];
  /** The rack from which the set was lifted. A sort or a move may part its tiles. */
  #liftedFrom = null;
  /** Where these `pieces` have been carried to, on this `rack`. */
  #carried = null;

  constructor(hand) {
    this.#hand = hand;
  }

  /** The whole set that is lifted, if one is. */
  get set() {
    const { chosen, rack } = this.#hand;
    if (chosen || rack !== this.#liftedFrom) this.#set = [];
    return this.#set;
  }

  get pieces() {
    return this.#hand.chosen ? [this.#hand.chosen] : this.set;
  }

  /** The rack as it would be if the pieces were put down now. Null until they have moved. */
  get preview() {
    const { pieces, rack, tier, column } = this.#carried ?? {};
    if (rack !== this.#hand.rack || pieces[0] !== this.pieces[0]) this.#carried = null;
    return this.#carried && this.#hand.placed(pieces, tier, column);
  }

  /** A marked set, or else all that stand side by side with this piece. */
  liftSetOf(held) {
    const { rack } = this.#hand;
    const blocks = [...this.#hand.setsOn(rack), ...rack.blocks()];
    this.#set = blocks.find((block) => block.includes(held));
    this.#liftedFrom = rack;
    this.#carried = null;
    this.#hand.choose(null);
  }

  /** Go that way until the rack looks different, or to the `end`. False if there is no such place. */
  carry({ x, y }, end = false) {
    const { pieces } = this;
    const { rack } = this.#hand;
    const shown = this.preview ?? rack;
    const from = this.#carried ?? rack.slotOf(pieces[0]);
    const last = rack.columns - pieces.length;
    let { tier, column } = from;
    if (end) column = (x > 0 ? last : 0) - x;
    for (;;) {
      [tier, column] = [tier + y, column + x];
      if (!rack.tiers[tier] || column !== clamp(column, 0, last)) return false;
      const [was, now] = [shown, this.#hand.placed(pieces, tier, column)].map((each) =>
        JSON.stringify(each.slotOf(pieces[0])),
      );
      if (was !== now) break;
    }
    this.#carried = { pieces, rack, tier, column };
    return true;
  }

  /** They stay lifted, over their own slots. */
  bringBack() {
    this.#carried = null;
  }

  putDown() {
    const rack = this.preview;
    this.#set = [];
    this.#carried = null;
    if (rack) this.#hand.arrange(rack);
    else this.#hand.choose(null);
  }

  cancel() {
    this.bringBack();
    this.putDown();
  }
}
