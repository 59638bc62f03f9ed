// Where the keyboard's focus stands at the table. The rack is one stop for Tab, and the sets another.

import { lastOf } from "../lists.js";
import { least } from "../numbers.js";
import { byKeys } from "../ui/focus-ring.js";
import { controlsIn, topPanel } from "../ui/modal.js";
import { inReadingOrder, towards } from "./compass.js";

const ON_THE_CLOTH = ".set, .set-end:enabled";

export class Cursor {
  #scene;
  /** The piece that last had the focus, and where it stood. */
  #held = null;
  #slot = { tier: 0, column: 0 };
  #set = null;

  constructor(scene) {
    this.#scene = scene;
    scene.node.addEventListener("focusin", ({ target }) => {
      this.#held = scene.rackView.pieceOf(target) ?? this.#held;
      if (target.matches(ON_THE_CLOTH)) this.#set = target;
      this.draw();
    });
  }

  /** The piece that has the focus now. */
  get piece() {
    return this.#scene.rackView.pieceOf(document.activeElement);
  }

  draw() {
    const { hand, rackView } = this.#scene;
    const { rack } = hand;
    if (!rack.slotOf(this.#held ?? {})) this.#held = nearestTo(this.#slot, rack, rack.pieces);
    this.#slot = rack.slotOf(this.#held ?? {}) ?? this.#slot;
    const sets = this.#all(ON_THE_CLOTH);
    const stops = [rackView.buttonOf(this.#held), sets.includes(this.#set) ? this.#set : sets[0]];
    for (const node of [...this.#all(".piece"), ...sets]) {
      node.tabIndex = stops.includes(node) ? 0 : -1;
      node.toggleAttribute("data-first", node === stops[0]);
    }
  }

  /** The focus is moved only for someone who uses keys, and never out of a panel. */
  go(node) {
    if (byKeys() && !topPanel()) node?.focus();
  }

  toRack(held = this.#held) {
    this.go(this.#scene.rackView.buttonOf(held));
  }

  /** To the first thing that one of these selectors finds. */
  toFirst(...selectors) {
    this.go(selectors.flatMap((selector) => this.#all(selector))[0]);
  }

  /** To the likeliest place for the tile in hand. */
  toTarget() {
    const targets = this.#targets();
    const wanted = [".meant", ".advised", ".set-end", ".set.lit", ".middle", ".mine", "*"];
    this.go(wanted.flatMap((look) => targets.filter((node) => node.matches(look)))[0]);
  }

  /** Along the rack as it reads, or to the nearest tile of the next tier. False past its edge. */
  alongRack({ x, y }, end) {
    const { rack } = this.#scene.hand;
    const { piece } = this;
    const { tier, column } = rack.slotOf(piece);
    const own = rack.tiers[tier].filter(Boolean);
    const beyond = rack.pieces.filter((held) => (rack.slotOf(held).tier - tier) * y > 0);
    let next = nearestTo({ tier, column }, rack, beyond);
    if (x) next = rack.pieces[rack.pieces.indexOf(piece) + x];
    if (end) next = x > 0 ? lastOf(own) : own[0];
    if (next) this.toRack(next);
    return Boolean(next);
  }

  /** With a tile in hand the arrows visit only the places that it can go, and the tile itself. */
  amongTargets(way) {
    const { hand, rackView } = this.#scene;
    const [from, targets] = [document.activeElement, inReadingOrder(this.#targets())];
    if (!targets.includes(from)) return false;
    const beside = targets[(targets.indexOf(from) + way.x + targets.length) % targets.length];
    const home = way.y > 0 && rackView.buttonOf(hand.chosen ?? this.#held);
    this.go(way.x ? beside : (towards(way, from, targets) ?? (home || null)));
    return true;
  }

  amongSets(way) {
    const [from, sets] = [document.activeElement, inReadingOrder(this.#all(ON_THE_CLOTH))];
    if (!sets.includes(from)) return false;
    const next = way.x ? sets[sets.indexOf(from) + way.x] : towards(way, from, sets);
    const others = controlsIn(this.#scene.node).filter((node) => !sets.includes(node));
    this.go(next ?? towards(way, from, others));
    return true;
  }

  #targets() {
    const scene = this.#scene;
    const { chosen } = scene.hand;
    if (scene.placing.active) return this.#all(".set-end:enabled");
    if (!chosen) return [];
    const backAgain = scene.can("give_back") && chosen.tile === scene.view.taken;
    return [
      ...this.#all(".set-end:enabled"),
      ...scene.sets.targetsFor(chosen),
      ...this.#all(".pile.mine, .middle.lit"),
      ...(backAgain ? this.#all(".pile.left") : []),
    ];
  }

  #all(selector) {
    return [...this.#scene.node.querySelectorAll(selector)];
  }
}

function nearestTo({ tier, column }, rack, pieces) {
  const distance = (held) => {
    const slot = rack.slotOf(held);
    return [Math.abs(slot.tier - tier), Math.abs(slot.column - column)];
  };
  return pieces.length ? least(pieces, distance) : null;
}
