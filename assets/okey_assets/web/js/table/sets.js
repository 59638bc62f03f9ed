// The sets on the 101 table, as large as there is room for.

import { helps } from "../helps.js";
import { _ } from "../i18n.js";
import { el, isOver, refresh, write } from "../ui/dom.js";
import { tileArt, tileNames } from "../ui/tile.js";
import { spread } from "./spread.js";

const LARGEST_REM = 2.3;
const NEAR_PIXELS = 22;

function setPixels(node, lengths) {
  for (const [name, pixels] of Object.entries(lengths)) {
    node.style.setProperty(`--${name}`, `${pixels}px`);
  }
}

export class Sets {
  #empty = el("p");
  #trayName = el("span");
  #tray = el(".tray", {}, this.#trayName);
  #targets = el("p.targets");
  cloth = el(".cloth", {}, this.#empty, this.#targets, this.#tray);
  node = el("section.sets", {}, this.cloth);
  #scene;
  #buttons = [];
  #drawn = "";

  constructor(scene) {
    this.#scene = scene;
    this.node.addEventListener("click", (event) => this.#tap(event));
    new ResizeObserver(() => this.fit()).observe(this.node);
  }

  buttonOf(set) {
    return this.#buttons[set];
  }

  reveal(set) {
    this.#buttons[set]?.scrollIntoView({ block: "nearest" });
  }

  tileAt(set, position) {
    return this.#buttons[set]?.children[position];
  }

  draw() {
    if (!this.node.isConnected) return;
    const { view, guide, inHand, advice } = this.#scene;
    write(this.#targets, guide.targets.join(" · "));
    const written = JSON.stringify(view.sets) + document.documentElement.lang;
    if (written !== this.#drawn) {
      this.#drawn = written;
      this.#drawSets(view);
      this.fit();
    }
    const homes = helps("fit_marks") ? this.#homes(inHand) : [];
    this.#buttons.forEach((node, at) => {
      node.classList.toggle("lit", homes.includes(at));
      node.classList.toggle("advised", advice?.move.set === at);
    });
    this.#scene.game.drawOnSets?.();
  }

  fit() {
    if (!this.#drawn) return;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const [width, room] = [this.cloth.clientWidth, this.node.clientHeight];
    const box = { width, height: room - this.cloth.offsetTop, largest: LARGEST_REM * rem };
    const { places, tray, height, spare } = spread(this.#scene.view.sets, box);
    places.forEach((place, at) => {
      const node = this.#buttons[at];
      setPixels(node, place);
      // Only once it has a place, or it would slide in from the corner.
      if (!node.isConnected) this.cloth.append(node);
    });
    setPixels(this.cloth, { height });
    setPixels(this.#tray, tray ?? {});
    this.#tray.hidden = !tray;
    setPixels(this.#targets, { above: tray?.height ?? 0 });
    this.#targets.hidden = spare < 1.1 * rem;
    this.#scene.game.drawOnSets?.();
  }

  /** A set keeps its button, so that one that is pushed aside slides. */
  #drawSets({ sets, okey }) {
    for (const gone of this.#buttons.splice(sets.length)) gone.remove();
    sets.forEach(({ tiles }, at) => {
      this.#buttons[at] ??= el("button.set", { type: "button", "data-key": `set:${at}` });
      const node = this.#buttons[at];
      node.setAttribute("aria-label", tileNames(tiles, okey));
      refresh(
        node,
        tiles.map((tile) => tileArt(tile, okey)),
      );
    });
    this.node.setAttribute("aria-label", _("Sets on the table"));
    write(this.#empty, sets.length ? "" : _("Sets that are laid go here."));
    write(this.#trayName, _("Pairs"));
  }

  zoneAt(point, pieces) {
    const { game } = this.#scene;
    if (!this.node.isConnected || !isOver(this.node, point, 6)) return null;
    if (pieces.length > 1) return { node: this.node, drop: () => game.layBlock(pieces) };
    const at = this.#setNear(point, pieces);
    return at < 0 ? null : { node: this.#buttons[at], drop: () => game.putOn(at, pieces[0]) };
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
    else if (at in scene.guide.okeys) scene.tell(scene.guide.okeys[at]);
    else scene.explain(_("First choose the tile to put on this set."));
  }
}
