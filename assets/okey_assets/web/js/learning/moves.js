// What the learner does, as the tutor must hear of it.

import { Gestures } from "../rack/gestures.js";
import { Moves } from "../table/moves.js";
import { whyNot } from "../why-not.js";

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

  /** Outside the real hand, Hops answers a poor throw in place of the table's questions. */
  throw(held) {
    if (this.#scene.isReal) return super.throw(held);
    return this.play({ move: "throw", tile: held.tile }, { pieces: [held] });
  }

  sort(by) {
    return this.#scene.reports.around(() => super.sort(by), by);
  }

  /** The sort that follows a draw in the real hand. */
  tidy() {
    const { app, hand, reports } = this.#scene;
    return reports.around(async () => {
      const { blocks, step } = await app.ask({ type: "sort", by: "tidy" });
      const { last, inHand } = this.#scene;
      if (blocks && step === last.step && !inHand.length) hand.sortInto(blocks);
    });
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
