// The slips that say who has just paid a penalty, and why.

import { _ } from "../i18n.js";
import { signed } from "../numbers.js";
import { el, fill } from "../ui/dom.js";
import { tileArt } from "../ui/tile.js";

const SHOWN_MS = 5000;

/** In Arabic a bare minus would jump to the number's other side. */
export const isolated = (words) => words.replace(/−\d+/g, "\u2066$&\u2069");

/** A minus is `good` only in Okey 101. */
export const pointsTag = (points, good = points < 0) =>
  el(good ? "b.points.bonus" : "b.points", {}, signed(points));

export class Penalties {
  node = el(".slips", { role: "log", onclick: () => this.#next() });
  #scene;
  /** The penalties of this turn's moves, move by move, which Undo can still take back. */
  #undoable = [];
  #timer = 0;

  constructor(scene) {
    this.#scene = scene;
  }

  follow({ events, penalties = [], view }, before) {
    const happened = (kind) => events.some(({ event }) => event === kind);
    if (happened("dealt")) this.clear();
    for (const penalty of penalties) this.#show(penalty, penalty.words);
    if (penalties.length) this.#undoable.push(penalties);
    if (view.turns_played !== before?.view.turns_played) this.#undoable = [];
    if (!events.length && String(view.scores) !== String(before?.view.scores)) this.#undo();
  }

  clear() {
    fill(this.node);
    clearTimeout(this.#timer);
  }

  /** Slips take their turns, since a small page has room for only the first. */
  #next() {
    this.node.firstChild?.remove();
    this.#wait();
  }

  #wait() {
    clearTimeout(this.#timer);
    if (this.node.firstChild) this.#timer = setTimeout(() => this.#next(), SHOWN_MS);
  }

  #undo() {
    this.clear();
    for (const { words, tile } of this.#undoable.pop() ?? []) {
      this.#show({ tile }, _("Undone: {penalty}", { penalty: words }));
    }
  }

  #show({ points, tile }, words) {
    const slip = el(
      ".slip",
      { dir: document.dir },
      tile && tileArt(tile, this.#scene.view.okey),
      el("p", {}, isolated(words)),
      points && pointsTag(points),
    );
    this.node.append(slip);
    this.#scene.teller.penalty(words);
    if (slip === this.node.firstChild) this.#wait();
  }
}
