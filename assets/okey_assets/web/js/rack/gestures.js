// Fingers and the mouse on the rack: drag, hold and drag, or tap and tap.

import { tapsInARow } from "../ui/presses.js";
import { play } from "../ui/sound.js";

const DRAG_AFTER_PIXELS = 7;
const BLOCK_AFTER_MS = 550;
const RIGHT_BUTTON = 2;

/**
 * Follows one press. `move(point)` is told once it has become a drag, and `end(point)` when
 * the drag is let go, with null if it was called off. A press that never moved is left to `click`.
 */
export function trackDrag(press, { move, end, rest = () => {} }) {
  const stop = new AbortController();
  let dragging = false;
  const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
  const finish = (point) => {
    stop.abort();
    if (!dragging) return rest();
    swallowClick();
    end(point);
  };
  const on = (type, listener) => {
    const ours = (event) => (event.pointerId ?? press.pointerId) === press.pointerId;
    addEventListener(type, (event) => ours(event) && listener(event), { signal: stop.signal });
  };
  on("pointermove", (event) => {
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    dragging ||= distance > DRAG_AFTER_PIXELS;
    if (dragging) move(pointOf(event));
  });
  // Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  addEventListener("touchmove", (event) => dragging && event.cancelable && event.preventDefault(), {
    passive: false,
    signal: stop.signal,
  });
  on("pointerup", (event) => finish(pointOf(event)));
  for (const type of ["pointercancel", "blur", "resize"]) on(type, () => finish(null));
}

function swallowClick() {
  const stop = new AbortController();
  addEventListener("click", (event) => event.stopPropagation(), {
    capture: true,
    signal: stop.signal,
  });
  setTimeout(() => stop.abort());
}

export const startsDrag = (press) => press.isPrimary && press.button === 0;

export class Gestures {
  carried = [];
  /** Where on the rack the carried pieces would land. */
  #slot = null;
  #byMouse = false;
  #scene;

  constructor(scene) {
    this.#scene = scene;
    const { node } = scene.rackView;
    node.setAttribute("data-repeats", "");
    node.addEventListener("pointerdown", (event) => this.#press(event));
    node.addEventListener("click", (event) => this.#tap(event));
    node.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** The rack as it would be if the carried pieces were let go now. */
  get preview() {
    const { hand } = this.#scene;
    const { rack } = hand;
    this.carried = this.carried.filter((held) => rack.slotOf(held));
    if (!this.#slot || !this.carried.length) return rack;
    return hand.placed(this.carried, this.#slot.tier, this.#slot.left);
  }

  /** Whether it was an okey, and could be. */
  turnOver(held) {
    const { hand, view, placing } = this.#scene;
    if (held?.tile !== view.okey || placing.active) return false;
    held.down = !held.down;
    play("flip");
    hand.arrange(hand.rack);
    return true;
  }

  #press(press) {
    const { hand, rackView } = this.#scene;
    const held = rackView.pieceOf(press.target);
    this.#byMouse = press.pointerType === "mouse";
    if (this.#byMouse && press.button === RIGHT_BUTTON) this.turnOver(held);
    if (!held || !startsDrag(press) || this.carried.length) return;
    let pieces = [held];
    let grip = null;
    const lift = () => {
      const { x, y } = rackView.whereIs(pieces[0]);
      grip = { x: x - press.clientX, y: y - press.clientY };
      this.carried = pieces;
      play("pick");
      hand.choose(null);
    };
    const holding = setTimeout(() => {
      const set = hand.setsOn(hand.rack).find((block) => block.includes(held));
      pieces = set ?? pieces;
      if (set) lift();
    }, BLOCK_AFTER_MS);
    const gripped = (point) => point && { x: point.x + grip.x, y: point.y + grip.y };
    trackDrag(press, {
      move: (point) => {
        clearTimeout(holding);
        if (!hand.rack.slotOf(pieces[0])) return;
        if (!grip) lift();
        this.#carry(gripped(point), point);
      },
      end: (point) => grip && this.#drop(gripped(point), point),
      rest: () => {
        clearTimeout(holding);
        if (grip) this.#drop(null, null);
      },
    });
  }

  #slotUnder(first, finger) {
    const { rackView } = this.#scene;
    const slot = rackView.slotAt(finger);
    return slot && { ...slot, left: slot.left + (first.x - finger.x) / rackView.pitch };
  }

  #carry(first, finger) {
    const scene = this.#scene;
    const before = this.preview.rows().join();
    this.#slot = this.#slotUnder(first, finger);
    if (this.preview.rows().join() !== before) scene.drawRack();
    scene.rackView.carry(this.carried, first);
    scene.hover(this.#slot ? null : scene.zoneAt(finger, this.carried));
  }

  #drop(first, finger) {
    const scene = this.#scene;
    this.#slot = finger && this.#slotUnder(first, finger);
    const [rack, pieces, onRack] = [this.preview, this.carried, this.#slot];
    const zone = finger && !onRack && pieces.length && scene.zoneAt(finger, pieces);
    this.carried = [];
    this.#slot = null;
    scene.hover(null);
    if (onRack) {
      play("slot");
      scene.hand.arrange(rack);
      scene.placing.arranged();
    }
    // A tile dropped on a pile waits there for the server's answer, and goes home if refused.
    Promise.resolve(zone ? zone.drop(pieces, finger) : null).then(() => {
      scene.rackView.letGo(pieces.filter((held) => !this.carried.includes(held)));
      scene.draw();
    });
  }

  get #throwsByClicks() {
    return this.#byMouse && this.#scene.can("throw") && !this.#scene.placing.active;
  }

  #tap(event) {
    const { hand, rackView } = this.#scene;
    const held = rackView.pieceOf(event.target);
    if (tapsInARow(event) % 2 === 0) {
      // A double tap turns an okey over. To any other tile a finger's is one tap, as it may be a
      // slip, and a mouse's is a throw, as on the desktop.
      if (!this.turnOver(held) && held && this.#throwsByClicks) this.#scene.moves.throw(held);
    } else if (this.#scene.placing.active) {
      this.#scene.placing.tap(held);
    } else if (held) {
      play("pick");
      hand.choose(held === hand.chosen ? null : held);
    } else if (hand.chosen) {
      const { tier, left } = rackView.slotAt({ x: event.clientX, y: event.clientY });
      play("slot");
      hand.arrange(hand.placed([hand.chosen], tier, Math.round(left)));
    }
  }
}
