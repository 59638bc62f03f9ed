// The sets on the 101 table, as large as there is room for.

import { _ } from "../i18n.js";
import { el, isOver, refresh } from "../ui/dom.js";
import { tileArt, tileNames } from "../ui/tile.js";

const LARGEST_REM = 2.3;
const SMALLEST_PIXELS = 17;
const NEAR_PIXELS = 22;

export class Sets {
  node = el("section.sets");
  #scene;
  #fitted = "";

  constructor(scene) {
    this.#scene = scene;
    this.node.addEventListener("click", (event) => this.#tap(event));
    new ResizeObserver(() => this.fit()).observe(this.node);
  }

  tileAt(set, position) {
    return this.node.children[set]?.children[position];
  }

  draw() {
    if (!this.node.isConnected) return;
    const { view, inHand, advice } = this.#scene;
    const buttons = view.sets.map(({ tiles }, at) => {
      const attributes = { "data-key": `set:${at}`, "aria-label": tileNames(tiles, view.okey) };
      const faces = tiles.map((tile) => tileArt(tile, view.okey));
      return el("button.set", { type: "button", ...attributes }, faces);
    });
    const written = JSON.stringify(view.sets) + document.documentElement.lang;
    if (written !== this.#fitted) {
      refresh(
        this.node,
        buttons.length ? buttons : [el("p", {}, _("Sets that are laid go here."))],
      );
      this.node.setAttribute("aria-label", _("Sets on the table"));
      this.#fitted = written;
      this.fit();
    }
    const homes = this.#homes(inHand);
    this.#buttons.forEach((node, at) => {
      node.classList.toggle("lit", homes.includes(at));
      node.classList.toggle("advised", advice?.move.set === at);
    });
  }

  /** Below the smallest size that can be read, the table scrolls. */
  fit() {
    const { node } = this;
    let width =
      LARGEST_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    do {
      node.style.setProperty("--tile", `${Math.floor(width)}px`);
      width *= 0.95;
    } while (
      width >= SMALLEST_PIXELS &&
      (node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth)
    );
  }

  zoneAt(point, pieces) {
    const { game } = this.#scene;
    if (!this.node.isConnected || !isOver(this.node, point, 6)) return null;
    if (pieces.length > 1) return { node: this.node, drop: () => game.layBlock(pieces) };
    const at = this.#setNear(point, pieces);
    return at < 0 ? null : { node: this.#buttons[at], drop: () => game.putOn(at, pieces[0]) };
  }

  get #buttons() {
    return [...this.node.querySelectorAll(".set")];
  }

  #homes([held, ...more]) {
    const plays = held && !more.length ? this.#scene.guide.plays[held.tile] : null;
    return plays?.map(({ set }) => set) ?? [];
  }

  // Crowded sets are small, so one that the tile can go on also answers to a near miss.
  #setNear(point, pieces) {
    const [buttons, homes] = [this.#buttons, this.#homes(pieces)];
    for (let margin = 0; margin <= NEAR_PIXELS; margin += 2) {
      const home = homes.find((at) => isOver(buttons[at], point, margin));
      if (home !== undefined) return home;
    }
    return buttons.findIndex((node) => isOver(node, point, 2));
  }

  #tap(event) {
    const scene = this.#scene;
    const { chosen } = scene.hand;
    const pressed = this.#buttons.findIndex((node) => node.contains(event.target));
    const byPointer = chosen && event.detail > 0;
    const at = byPointer
      ? this.#setNear({ x: event.clientX, y: event.clientY }, [chosen])
      : pressed;
    if (at < 0) return;
    if (chosen) scene.game.putOn(at, chosen);
    else scene.explain(_("First choose the tile to put on this set."));
  }
}
