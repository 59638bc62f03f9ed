// Hops at his seat, and the lessons' arrow, showing the one thing to press for his advice.

import { helps } from "../helps.js";
import { Ghost } from "../learning/ghost.js";
import { centreOf } from "../ui/dom.js";

const LETTERS_A_SECOND = 35;
const MOST_SECONDS = 3;
/** A child presses the arrow itself, which must not then lift another tile. */
const KEPT_OFF = ".plate, .piece, .spot .tile, .spot .tag, .prompt, .tile-picture";

export class Pointing {
  #scene;
  #ghost = null;
  #spokenOf = null;
  /** The update about which he has advised. */
  #advisedOn = null;

  constructor(scene) {
    this.#scene = scene;
    for (const type of ["transitionend", "scroll"]) {
      scene.node.addEventListener(type, () => this.#ghost && this.#point(), true);
    }
  }

  draw() {
    const { advice, last } = this.#scene;
    if (advice) this.#advisedOn = last;
    const target = this.#point();
    if (advice?.words && advice !== this.#spokenOf) this.#speak(advice.words, target);
    this.#spokenOf = advice;
  }

  close() {
    this.#ghost?.node.remove();
  }

  #point() {
    const target = helps("advice") ? this.#next() : null;
    if (target && !this.#ghost) {
      this.#ghost = new Ghost(this.#scene.node, KEPT_OFF);
      this.#ghost.act(null, null);
    }
    this.#ghost?.pointAt(target);
    return target;
  }

  #next() {
    const { node, advice, last, inHand, gestures, placing, rackView } = this.#scene;
    const find = (selector) => node.querySelector(selector);
    // Whoever has put his advice away by a stray tap is shown the way back to it.
    if (!advice) return this.#advisedOn === last && !inHand.length && find('[data-key="teach"]');
    if (placing.active) return find(".set-end.meant:enabled");
    const pressed = find('[data-key="follow"]') ?? find(".plate.advised");
    if (pressed) return pressed;
    const [piece, place] = [find(".piece.advised"), find(".spot.advised")];
    const lifted = inHand.length === 1 && rackView.buttonOf(inHand[0]) === piece;
    if (piece && !lifted) return gestures.carried.length ? null : piece;
    return place?.querySelector(".heap") ?? null;
  }

  #speak(words, target) {
    const { app, seats } = this.#scene;
    const seat = app.table.seats.findIndex(({ person, mascot }) => !person && mascot === "hops");
    const hops = seats.all[seat]?.puppet;
    hops?.keepOn("talk", Math.min(MOST_SECONDS, words.length / LETTERS_A_SECOND));
    if (target) hops?.watch(centreOf(target));
  }
}
