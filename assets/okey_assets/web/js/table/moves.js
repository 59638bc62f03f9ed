// What the player can ask of the server in either game.

import { _ } from "../i18n.js";
import { piecesMeant, setBrokenBy } from "../rack/advice.js";
import { ask } from "../ui/dialog.js";
import { picture } from "../ui/dom.js";
import { play } from "../ui/sound.js";
import { tileName } from "../ui/tile.js";
import { cluster, tilePicture } from "../ui/tile-pictures.js";

/** A button's label with its picture, for a player who cannot read. */
export function signed(icon, label) {
  return [picture(`/art/icons/${icon}.svg`, "img.sign"), label];
}

export function confirmThrow(heading, shown, detail, go) {
  const keep = { key: "keep", label: signed("tick", _("Keep it")) };
  const anyway = { key: "throw", label: signed("throw", _("Throw it")), action: go };
  ask(heading, [shown, detail], [keep, anyway]);
}

export class Moves {
  /** How the move under way was made: the `pieces` moved, or the `slot` dropped on. */
  gesture = {};
  #scene;
  #busy = false;
  /** A browser has no help to switch on, so having asked Teach me stands for that. */
  #helped = false;

  constructor(scene) {
    this.#scene = scene;
  }

  play(move, gesture = {}) {
    return this.act({ type: "move", move }, gesture);
  }

  /** One at a time, so that a double tap is one move. */
  async act(message, gesture = {}) {
    if (this.#busy) return null;
    this.#busy = true;
    this.gesture = gesture;
    const answer = await this.#ask({ ...message, step: this.#scene.last.step });
    this.#busy = false;
    return answer;
  }

  /** The player has put this tile on the pile that they took from. */
  giveBack(held) {
    const scene = this.#scene;
    if (held.tile === scene.view.taken) return this.play({ move: "give_back" }, { pieces: [held] });
    return scene.explain(_("Only the tile that you took goes back there."));
  }

  throw(held) {
    const { game } = this.#scene;
    const go = () => this.play({ move: "throw", tile: held.tile }, { pieces: [held] });
    const legal = this.#scene.can("throw") || this.#scene.can("finish");
    return legal && (game.question(held, go) || this.#breaksASet(held, go)) ? null : go();
  }

  /** Whether a question was put first. There is none about the throw that Hops is showing. */
  #breaksASet(held, go) {
    if (!this.#helped) return false;
    const { hand, advice, view } = this.#scene;
    const sets = hand.setsOn(hand.rack);
    const broken = setBrokenBy(sets, held);
    if (!broken || piecesMeant(hand, sets, advice).advised === held) return false;
    const tiles = broken.map(({ tile }) => tile);
    confirmThrow(
      broken.length === 2 ? _("Break up this pair?") : _("Break up this set?"),
      tilePicture([cluster(tiles, true, broken.indexOf(held))], view.okey),
      _("The {tile} belongs with these tiles.", { tile: tileName(held.tile) }),
      go,
    );
    return true;
  }

  async sort(by) {
    const answer = await this.#ask({ type: "sort", by });
    if (!answer) return;
    play("sort");
    this.#scene.hand.sortInto(answer.blocks);
    if (answer.remark) this.#scene.tell(answer.remark);
  }

  undoSort() {
    const scene = this.#scene;
    if (!scene.hand.canUndoSort) {
      return scene.explain(_("After a sort, this puts your tiles back as they stood."));
    }
    play("sort");
    return scene.hand.undoSort();
  }

  async teach() {
    const scene = this.#scene;
    if (!scene.view.can.length) return scene.tell(_("Ask me when it is your turn!"));
    const advice = await this.#ask({ type: "teach" });
    if (advice?.step !== scene.last.step) return;
    play("hops");
    this.#helped = true;
    scene.advice = advice;
    scene.hand.choose(null);
    if (advice.move.move === "lay") scene.game.offerLay(advice);
  }

  dismissHint() {
    this.#scene.advice = null;
    this.#scene.draw();
  }

  async #ask(message) {
    const answer = await this.#scene.app.ask(message);
    if (answer.type === "refused") this.#scene.explain(answer.words);
    return ["refused", "lost"].includes(answer.type) ? null : answer;
  }
}
