// Decides what the ghost hand acts out, from what Hops means and how the learner is playing.

import { voice } from "../speech/voice.js";
import { centreOf, reducedMotion } from "../ui/dom.js";
import { byKeys } from "../ui/focus-ring.js";
import { topPanel } from "../ui/modal.js";
import { Ghost } from "./ghost.js";
import { poseAt, STILL } from "./ghost-pose.js";
import { isCurrent, nodeOf, pieceAt } from "./spots.js";

const [FIRST_WAIT, TIME_TO_LOOK, SHY_SECONDS] = [0.5, 2.5, 3];
const RESTING_MS = 150;
const now = () => performance.now() / 1000;
// A ghost that lay on a set for good would hide its numbers.
const stillFor = ({ to }) => (to?.matches(".set") ? { ...STILL, tile: null } : STILL);

export class Demonstration {
  #scene;
  #ghost;
  #about = "";
  #focused = "";
  #begins = 0;
  #timer = 0;
  #frame = 0;

  constructor(scene) {
    this.#scene = scene;
    this.#ghost = new Ghost(scene.node);
    for (const type of ["pointerdown", "pointerup"]) {
      scene.node.addEventListener(type, () => this.#wait(SHY_SECONDS), true);
    }
  }

  draw() {
    const scene = this.#scene;
    const { tutor } = scene;
    const shown = isCurrent(scene) && !topPanel() && !scene.gestures.carried.length;
    const act = shown ? this.#act() : null;
    if (act && act.about !== this.#about) this.#wait(act.isNext ? TIME_TO_LOOK : FIRST_WAIT);
    else if (act?.isNext && voice.speaking) this.#wait(FIRST_WAIT);
    this.#about = act?.about ?? this.#about;
    const [time, keyed, calm] = [now() - this.#begins, byKeys(), reducedMotion()];
    const pose = act && time >= 0 && (calm ? stillFor(act) : poseAt(time, act.way));
    if (act && keyed) this.#leadFocus(act);
    this.#ghost.act(keyed ? null : act, pose || null);
    this.#ghost.showKey(keyed && act && this.#keyFor(act), document.activeElement);
    this.#ghost.pointAt(shown && tutor.arrow && nodeOf(scene, tutor.spots[0]));
    this.#publish(act, shown);
    this.#again(pose?.alpha > 0 && !calm && !keyed);
  }

  close() {
    this.#stop();
    this.#ghost.node.remove();
  }

  #act() {
    const scene = this.#scene;
    const { hand, rackView, tutor, view } = scene;
    const { thing, drop, by_presses: byPresses } = tutor.hand ?? {};
    const held = pieceAt(hand, thing);
    const [from, to] = [nodeOf(scene, thing), nodeOf(scene, drop)];
    if (!from) return null;
    const about = JSON.stringify([tutor.done, thing, drop]);
    // The learner has chosen the tile, so what is left is to press its place.
    if (to && held && hand.chosen === held) {
      return {
        about: `${about} chosen`,
        from: to,
        way: "press",
        slot: drop.kind === "slot" && drop,
      };
    }
    const way = (!to && "press") || (byPresses ? "presses" : "drag");
    const look = { tile: held?.tile, okey: view.okey, pitch: rackView.pitch };
    return { about, from, to, way, isNext: thing.name === "next", ...look };
  }

  /** Once for each thing that is asked, so that the learner can still go elsewhere. */
  #leadFocus({ about, from, slot }) {
    const { rackView, hand } = this.#scene;
    if (about === this.#focused) return;
    this.#focused = about;
    (slot ? rackView.buttonOf(hand.chosen) : from).focus({ preventScroll: true });
  }

  #keyFor({ from, slot }) {
    const { hand, keys, node } = this.#scene;
    const focused = document.activeElement;
    if (!node.contains(focused)) return null;
    const towards = (x, y) => {
      if (y) return y > 0 ? "ArrowDown" : "ArrowUp";
      return x ? `Arrow${x > 0 ? "Right" : "Left"}` : "Enter";
    };
    if (slot) {
      const { tier, column } = (keys.lifting.preview ?? hand.rack).slotOf(hand.chosen);
      return towards(slot.column - column, slot.tier - tier);
    }
    const [here, there] = [centreOf(focused), centreOf(from)];
    const down = there.y - here.y;
    return towards(there.x - here.x, Math.abs(down) > 20 ? down : 0);
  }

  /** What the hand means, even between its passes, for whatever follows it without eyes. */
  #publish(act, shown) {
    const { tutor, view, heard } = this.#scene;
    const unaided = shown && tutor.alone && tutor.deed && view.can.length > 0;
    const point = (node) => {
      const { x, y } = node ? centreOf(node) : {};
      return node ? `${Math.round(x)} ${Math.round(y)}` : "";
    };
    const { dataset } = this.#ghost.node;
    Object.assign(dataset, { way: act?.way ?? "", from: point(act?.from), to: point(act?.to) });
    dataset.asks = act?.about || (unaided && heard) || "";
  }

  #wait(seconds) {
    this.#begins = now() + seconds;
  }

  #again(moving) {
    this.#stop();
    if (moving) this.#frame = requestAnimationFrame(() => this.draw());
    else this.#timer = setTimeout(() => this.draw(), RESTING_MS);
  }

  #stop() {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
  }
}
