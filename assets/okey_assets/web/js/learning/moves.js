// What the learner does, as the tutor must hear of it.

import { Gestures } from "../rack/gestures.js";
import { Moves } from "../table/moves.js";
import { whyNot } from "../why-not.js";
import { pieceAt } from "./spots.js";

/** The rack and the tile in hand, which a table's host otherwise never hears of. */
export class RackReports {
  #scene;
  #rows = "";
  #held = null;
  #sorting = 0;

  constructor(scene) {
    this.#scene = scene;
  }

  /** `sorted` is the sort that has just been pressed, which is told even if nothing moved. */
  make(sorted = undefined) {
    const { app, hand, inHand } = this.#scene;
    const [rows, [held = null]] = [hand.rack.rows(), inHand];
    if (sorted || (!this.#sorting && `${rows}` !== this.#rows)) {
      this.#rows = `${rows}`;
      app.send({ type: "rack", rows, sorted });
    }
    if (held && held !== this.#held) app.send({ type: "touch", tile: held.tile });
    this.#held = held;
  }

  /** What a sort moves must not be judged as the learner's own arranging. */
  async around(sorting, by) {
    this.#sorting++;
    await sorting();
    this.#sorting--;
    this.make(by);
  }
}

export class LessonMoves extends Moves {
  #scene;

  constructor(scene) {
    super(scene);
    this.#scene = scene;
  }

  /** The table's questions are only for a throw in the real hand that is not Hops' own. */
  throw(held) {
    const { isReal, hand, tutor } = this.#scene;
    if (isReal && held !== pieceAt(hand, tutor.hand?.thing)) return super.throw(held);
    return this.play({ move: "throw", tile: held.tile }, { pieces: [held] });
  }

  sort(by) {
    return this.#scene.reports.around(() => super.sort(by), by);
  }

  refused(answer) {
    if (answer.why !== "objection") super.refused(answer);
  }

  tellTutor(message) {
    if (!this.#scene.app.send(message)) this.#scene.tell(whyNot({ type: "lost" }));
  }
}

export class LessonGestures extends Gestures {
  #scene;

  constructor(scene) {
    super(scene);
    this.#scene = scene;
  }

  /** A child who is asked to press the okey may well press it twice. */
  turnOver(held) {
    const { tutor, view } = this.#scene;
    return tutor.hidden.includes("turn_over") ? held?.tile === view.okey : super.turnOver(held);
  }
}
