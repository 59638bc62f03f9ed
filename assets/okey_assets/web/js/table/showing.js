// Why points fly in the middle of a hand: someone else has shown the indicator's twin.

import { ngettext } from "../i18n.js";

const READING_MS = 4000;

export class Showing {
  #scene;
  #words = "";
  #timer = 0;

  constructor(scene) {
    this.#scene = scene;
  }

  /** The line outlasts the others' moves, since the next player's turn can come within a second. */
  remarkAfter({ events, view, reply_to: ownMove }) {
    const scene = this.#scene;
    if (ownMove || view.result) return "";
    const show = events.find(({ event, seat }) => event === "showed" && seat !== view.seat);
    if (!show) return scene.remark === this.#words ? this.#words : "";
    const points = -Math.min(...show.changes);
    this.#words = ngettext(
      "{name} showed the indicator's twin: each opponent loses {points} point.",
      "{name} showed the indicator's twin: each opponent loses {points} points.",
      points,
      { name: scene.nameOf(show.seat), points },
    );
    this.close();
    this.#timer = setTimeout(() => scene.remark === this.#words && scene.tell(""), READING_MS);
    return this.#words;
  }

  close() {
    clearTimeout(this.#timer);
  }
}
