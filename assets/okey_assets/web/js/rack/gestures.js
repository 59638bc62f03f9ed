// Fingers, the mouse and the arrow keys on the rack: drag, hold and drag, or tap and tap.

import { clamp } from "../numbers.js";
import { tapsInARow } from "../ui/presses.js";
import { play } from "../ui/sound.js";

const DRAG_AFTER_PIXELS = 7;
const BLOCK_AFTER_MS = 550;
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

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
  #scene;

  constructor(scene) {
    this.#scene = scene;
    const { node } = scene.rackView;
    node.setAttribute("data-repeats", "");
    node.addEventListener("pointerdown", (event) => this.#press(event));
    node.addEventListener("click", (event) => this.#tap(event));
    node.addEventListener("keydown", (event) => this.#key(event));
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

  #press(press) {
    const { hand, rackView } = this.#scene;
    const held = rackView.pieceOf(press.target);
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

  #tap(event) {
    const { hand, rackView, view } = this.#scene;
    const held = rackView.pieceOf(event.target);
    if (tapsInARow(event) % 2 === 0) {
      // A double tap turns an okey over, and is one tap to any other tile.
      if (held?.tile !== view.okey || this.#scene.placing.active) return;
      held.down = !held.down;
      play("flip");
      hand.arrange(hand.rack);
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

  #key(event) {
    const { hand, rackView } = this.#scene;
    const [held, step, { rack }] = [rackView.pieceOf(event.target), ARROWS[event.key], hand];
    if (event.key === "Escape") {
      this.#scene.placing.cancel();
      hand.choose(null);
    }
    if (!held || !step) return;
    event.preventDefault();
    if (held === hand.chosen) {
      const { tier, column } = rack.slotOf(held);
      const to = clamp(tier + step[0], 0, rack.tiers.length - 1);
      hand.arrange(hand.placed([held], to, column + step[1]));
      hand.choose(held);
    } else {
      const next = rack.pieces[rack.pieces.indexOf(held) + step[0] + step[1]];
      rackView.buttonOf(next)?.focus();
    }
  }
}
