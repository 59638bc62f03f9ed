// The wooden rack on the page. Each piece keeps its own button, so that it slides and never jumps.

import { _ } from "../i18n.js";
import { clamp } from "../numbers.js";
import { centreOf, el, fill, isOver, measure, translation } from "../ui/dom.js";
import { tileArt } from "../ui/tile.js";

const IN_HAND = ["chosen", "lifted", "picked", "won"];

export class RackView {
  #shelves = el(".shelves");
  #bars = el(".bars");
  #slots = el(".slots", { role: "toolbar" }, this.#shelves, this.#bars);
  #buttons = new Map();
  #shape = { tiers: 0, columns: 0 };
  node = el(".rack", {}, this.#slots);

  /** `about(piece)` gives a piece's `name` and its CSS `marks`; `sets` are blocks to underline. */
  draw(rack, okey, about, sets) {
    this.#build(rack);
    measure(this.#slots);
    this.#slots.setAttribute("aria-label", _("Your rack"));
    for (const [held, node] of this.#buttons) {
      if (rack.slotOf(held)) continue;
      node.remove();
      this.#buttons.delete(held);
    }
    for (const held of rack.pieces) this.#drawPiece(held, rack.slotOf(held), okey, about(held));
    const bars = sets.map((block) => {
      const { tier, column } = rack.slotOf(block[0]);
      return el("i", { "--tier": tier, "--column": column, "--size": block.length });
    });
    fill(this.#bars, bars);
  }

  /** Put the buttons in reading order, for the Tab key and for screen readers. */
  order(rack) {
    const focused = document.activeElement;
    let last = this.#bars;
    for (const held of rack.pieces) {
      const node = this.buttonOf(held);
      if (last.nextSibling !== node) last.after(node);
      last = node;
    }
    if (this.node.contains(focused)) focused.focus({ preventScroll: true });
  }

  buttonOf(held) {
    return this.#buttons.get(held);
  }

  pieceOf(target) {
    return [...this.#buttons].find(([, node]) => node.contains(target))?.[0];
  }

  get pitch() {
    return this.#slots.getBoundingClientRect().width / this.#shape.columns;
  }

  /** The tier, and the column in fractions, of a tile whose middle is here. Null off the rack. */
  slotAt(point) {
    if (!isOver(this.node, point, 6)) return null;
    const { x, y, height } = this.#slots.getBoundingClientRect();
    const { tiers } = this.#shape;
    const tier = clamp(Math.floor(((point.y - y) / height) * tiers), 0, tiers - 1);
    return { tier, left: (point.x - x) / this.pitch - 0.5 };
  }

  /** Hold pieces with the first one's middle at this point. */
  carry(pieces, point) {
    const { x, y } = this.#slots.getBoundingClientRect();
    const { pitch } = this;
    pieces.forEach((held, at) => {
      const node = this.buttonOf(held);
      const left = point.x - x + (at - 0.5) * pitch;
      node.style.transform = translation({ x: left, y: point.y - y - node.offsetHeight / 2 });
    });
  }

  letGo(pieces) {
    for (const held of pieces) this.buttonOf(held)?.style.removeProperty("transform");
  }

  whereIs(held) {
    return centreOf(this.buttonOf(held));
  }

  #build(rack) {
    if (rack.hasShape(this.#shape)) return;
    this.#shape = { tiers: rack.tiers.length, columns: rack.columns };
    this.node.style.setProperty("--columns", rack.columns);
    fill(
      this.#shelves,
      rack.tiers.map(() => el(".shelf")),
    );
  }

  #drawPiece(held, { tier, column }, okey, { name, marks }) {
    if (!this.#buttons.has(held)) {
      const made = el("button", { type: "button", "data-piece": held.tile });
      this.#buttons.set(held, this.#slots.appendChild(made));
    }
    const node = this.buttonOf(held);
    const tile = held.shows ?? held.tile;
    const face = held.down ? null : tile;
    if (!node.firstChild || (node.firstChild.dataset.tile ?? null) !== face) {
      fill(node, tileArt(face, okey));
    }
    node.className = ["piece", ...marks].join(" ");
    node.style.setProperty("--tier", tier);
    node.style.setProperty("--column", column);
    node.setAttribute("aria-label", name);
    node.setAttribute(
      "aria-pressed",
      marks.some((mark) => IN_HAND.includes(mark)),
    );
  }
}
