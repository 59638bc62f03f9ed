// What the player can ask of the server in either game.

import { _ } from "../i18n.js";
import { ask } from "../ui/dialog.js";
import { play } from "../ui/sound.js";

export function confirmThrow(heading, tile, detail, go) {
  const keep = { key: "keep", label: _("Keep it") };
  ask(heading, [tile, detail], [keep, { key: "throw", label: _("Throw it"), action: go }]);
}

export class Moves {
  /** How the move under way was made: the `pieces` moved, or the `slot` dropped on. */
  gesture = {};
  #scene;
  #busy = false;

  constructor(scene) {
    this.#scene = scene;
  }

  play(move, gesture = {}) {
    return this.act({ type: "move", move }, gesture);
  }

  /** One at a time, so that a double tap is one move. */
  async act(message, gesture = {}) {
    if (this.#busy) return;
    this.#busy = true;
    this.gesture = gesture;
    await this.#ask({ ...message, step: this.#scene.last.step });
    this.#busy = false;
  }

  throw(held) {
    const { game } = this.#scene;
    const go = () => this.play({ move: "throw", tile: held.tile }, { pieces: [held] });
    const legal = this.#scene.can("throw") || this.#scene.can("finish");
    return legal && game.question(held, go) ? null : go();
  }

  async sort(by) {
    const answer = await this.#ask({ type: "sort", by });
    if (!answer) return;
    play("sort");
    this.#scene.hand.sortInto(answer.blocks);
  }

  async teach() {
    const scene = this.#scene;
    if (!scene.view.can.length) return scene.tell(_("Ask me when it is your turn!"));
    const advice = await this.#ask({ type: "teach" });
    if (advice?.step !== scene.last.step) return;
    play("hops");
    scene.advice = advice;
    scene.hand.choose(null);
    if (advice.move.move === "lay") scene.game.offerLay(advice);
  }

  async #ask(message) {
    const answer = await this.#scene.app.ask(message);
    if (answer.type === "refused") this.#scene.explain(answer.words);
    return ["refused", "lost"].includes(answer.type) ? null : answer;
  }
}
