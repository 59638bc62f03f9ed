// Lights what Hops means, marks where it goes, and dims what a game would light too early.

import { el } from "../ui/dom.js";
import { isCurrent, nodeOf, pieceAt } from "./spots.js";

export class Marks {
  #scene;
  #slot = el(".meant-slot", { hidden: "" });
  #lit = [];
  #revealed = null;

  constructor(scene) {
    this.#scene = scene;
    scene.rackView.node.querySelector(".bars").before(this.#slot);
  }

  drawOnRack() {
    const scene = this.#scene;
    const { spots, together, hand: act } = scene.tutor;
    const current = isCurrent(scene);
    const pieces = (some) => some.map((spot) => current && pieceAt(scene.hand, spot));
    const mark = (held, look) => scene.rackView.buttonOf(held)?.classList.add(look);
    const meant = pieces(spots);
    for (const held of meant) mark(held, "advised");
    for (const held of pieces(together.flat())) if (!meant.includes(held)) mark(held, "noted");
    const slot = current && act?.drop?.kind === "slot" && act.drop;
    this.#slot.hidden = !slot;
    for (const name of slot ? ["tier", "column"] : []) {
      this.#slot.style.setProperty(`--${name}`, slot[name]);
    }
  }

  draw() {
    const scene = this.#scene;
    const { spots, lit, hand: act } = scene.tutor;
    const nodes = (some) => some.map((spot) => nodeOf(scene, spot)).filter(Boolean);
    const meant = isCurrent(scene) ? [...spots, act?.drop].filter(Boolean) : [];
    for (const node of this.#lit) node.classList.remove("advised");
    this.#lit = nodes(meant.filter(({ kind }) => kind !== "tile" && kind !== "slot"));
    for (const node of this.#lit) node.classList.add("advised");
    const allowed = lit && [...nodes(lit), ...this.#lit];
    for (const node of allowed ? scene.node.querySelectorAll(".spot.lit") : []) {
      node.classList.toggle("lit", allowed.includes(node));
    }
    const set = meant.find(({ kind }) => kind === "set") ?? null;
    if (set && set !== this.#revealed) scene.sets.reveal(set.set);
    this.#revealed = set;
  }
}
