// The sets on the 101 table, as large as there is room for.

import { helps } from "../helps.js";
import { _ } from "../i18n.js";
import { clamp } from "../numbers.js";
import { asOnePicture, el, isOver, refresh, write } from "../ui/dom.js";
import { tileArt } from "../ui/tile.js";
import { MoreSets } from "./more-sets.js";
import { setName } from "./names.js";
import { spread } from "./spread.js";

const LARGEST_REM = 2.3;
const NEAR_PIXELS = 22;
/** What the prompt takes of the sets' room when there is nothing more to say. */
const PROMPT_REM = 2.5;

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
  #pane = el(".pane", {}, this.cloth);
  #buttons = [];
  #more = new MoreSets(this.#pane, this.#buttons);
  node = el("section.sets", { tabindex: "-1" }, this.#pane, this.#more.node);
  #scene;
  #drawn = "";
  /** The sets that were marked when they were last brought into view. */
  #revealed = "";

  constructor(scene) {
    this.#scene = scene;
    this.#pane.addEventListener("click", (event) => this.#tap(event));
    scene.node.addEventListener("pointermove", ({ clientX: x, clientY: y }) =>
      this.#more.follow(scene.gestures.carried.length ? { x, y } : null),
    );
    // A set must not slide away from the tile that is being carried to it.
    new ResizeObserver(() => scene.gestures.carried.length || this.fit()).observe(this.node);
  }

  buttonOf(set) {
    return this.#buttons[set];
  }

  /** The sets to offer for a tile. Without fit marks nothing may tell which of them it fits. */
  targetsFor(held) {
    if (!helps("fit_marks")) return [...this.#buttons];
    // An okey goes on a set's marked ends.
    const homes = held.tile === this.#scene.view.okey ? [] : this.#homes([held]);
    return this.#buttons.filter((_node, at) => homes.includes(at));
  }

  reveal(set) {
    const node = this.#buttons[set];
    if (!node?.isConnected) return;
    // By where it is going, since it may still be sliding there.
    const middle = Number.parseFloat(node.style.getPropertyValue("--y")) + this.cloth.offsetTop;
    const pane = this.#pane;
    const half = Math.min(node.offsetHeight, pane.clientHeight / 2);
    pane.scrollTop = clamp(pane.scrollTop, middle + half - pane.clientHeight, middle - half);
    this.#more.draw();
  }

  tileAt(set, position) {
    return this.#buttons[set]?.children[position];
  }

  draw() {
    if (!this.node.isConnected) return;
    const { view, guide, inHand, advice, gestures } = this.#scene;
    const dragging = gestures.carried.length > 0;
    write(this.#targets, guide.targets.join(" · "));
    const written = JSON.stringify(view.sets) + document.documentElement.lang;
    const fresh = written !== this.#drawn;
    this.#drawn = written;
    const changed = fresh ? this.#drawSets(view) : [];
    const homes = helps("fit_marks") ? this.#homes(inHand) : [];
    this.#buttons.forEach((node, at) => {
      node.classList.toggle("lit", homes.includes(at));
      node.classList.toggle("advised", advice?.move.set === at);
    });
    if (fresh || !dragging) this.fit();
    else this.#scene.game.drawOnSets?.();
    if (!dragging) {
      this.#more.follow(null);
      for (const at of changed.reverse()) this.reveal(at);
    }
    this.#revealMarked();
  }

  fit() {
    // A table that has been left is told once more that its size has changed.
    if (!this.#drawn || !this.cloth.clientWidth) return;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const height = this.#pane.clientHeight - this.cloth.offsetTop;
    const messages = this.node.parentElement.clientHeight - this.node.offsetHeight;
    const usual = height + messages - PROMPT_REM * rem;
    const box = { height, usual, largest: LARGEST_REM * rem };
    const inWidth = (width) => spread(this.#scene.view.sets, { ...box, width });
    const beside = this.#more.node.offsetWidth;
    this.#more.node.hidden = inWidth(this.cloth.clientWidth + beside).height <= height + 1;
    const { places, tray, height: whole, spare } = inWidth(this.cloth.clientWidth);
    places.forEach((place, at) => {
      const node = this.#buttons[at];
      setPixels(node, place);
      // Only once it has a place, or it would slide in from the corner.
      if (!node.isConnected) this.cloth.append(node);
    });
    setPixels(this.cloth, { height: whole });
    setPixels(this.#tray, tray ?? {});
    this.#tray.hidden = !tray;
    setPixels(this.#targets, { above: tray?.height ?? 0 });
    this.#targets.hidden = spare < 1.1 * rem;
    this.#empty.hidden = spare < 4 * rem;
    this.#scene.game.drawOnSets?.();
    this.#revealMarked();
  }

  /** Only when the marks or the room change, so that the player can still scroll away. */
  #revealMarked() {
    const having = (look) =>
      [...this.#buttons.keys()].filter((at) => this.#buttons[at].matches(look));
    const [advised, lit] = [having(".advised"), having(".lit")];
    const marks = `${advised} ${lit} ${this.#pane.clientHeight}`;
    if (marks !== this.#revealed) {
      const inSight = lit.filter((at) => !this.#more.sideOf(this.#buttons[at]));
      for (const at of [...advised, ...inSight, ...lit].reverse()) this.reveal(at);
    }
    this.#revealed = marks;
    this.#more.draw();
  }

  /** A set keeps its button, so that one that is pushed aside slides. Gives those that changed. */
  #drawSets({ sets, okey }) {
    const before = this.#buttons.map((node) => node.dataset.tiles);
    for (const gone of this.#buttons.splice(sets.length)) gone.remove();
    sets.forEach(({ tiles }, at) => {
      this.#buttons[at] ??= el("button.set", { type: "button", "data-key": `set:${at}` });
      const node = this.#buttons[at];
      node.dataset.tiles = tiles.join(" ");
      const faces = tiles.map((tile) => tileArt(tile, okey));
      refresh(node, asOnePicture(setName(at, sets[at], okey), faces));
    });
    this.node.classList.toggle("bare", !sets.length);
    this.node.setAttribute("aria-label", _("Sets on the table"));
    write(this.#empty, sets.length ? "" : _("Sets that are laid go here."));
    write(this.#trayName, _("Pairs"));
    return [...sets.keys()].filter((at) => this.#buttons[at].dataset.tiles !== before[at]);
  }

  isUnder(point) {
    return this.node.isConnected && isOver(this.node, point, 6);
  }

  zoneAt(point, pieces) {
    const { game } = this.#scene;
    if (!this.isUnder(point)) return null;
    if (pieces.length > 1) return { node: this.node, drop: () => game.layBlock(pieces) };
    const at = isOver(this.#more.node, point) ? -1 : this.#setNear(point, pieces);
    if (at < 0) return { node: null, drop: () => game.putOnCloth() };
    return { node: this.#buttons[at], drop: () => game.putOn(at, pieces[0]) };
  }

  #homes([held, ...more]) {
    const plays = held && !more.length ? this.#scene.guide.plays[held.tile] : null;
    return plays?.map(({ set }) => set) ?? [];
  }

  // Crowded sets are small, so one that the tile can go on also answers to a near miss.
  #setNear(point, pieces) {
    const buttons = this.#buttons;
    const reached = (at) => !this.#more.sideOf(buttons[at]) || isOver(buttons[at], point);
    const homes = this.#homes(pieces).filter(reached);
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
