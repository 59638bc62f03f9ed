// What the player can ask of the server in either game.

import { helps, SWITCHES } from "../helps.js";
import { _ } from "../i18n.js";
import { piecesMeant, setBrokenBy } from "../rack/advice.js";
import { ask } from "../ui/dialog.js";
import { picture } from "../ui/dom.js";
import { play } from "../ui/sound.js";
import { tileName } from "../ui/tile.js";
import { cluster, tilePicture } from "../ui/tile-pictures.js";
import { whyNot } from "../why-not.js";
import { whileSending } from "./sending.js";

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
  /** The moves that have not been answered, oldest first. */
  #waiting = new Set();
  /** The step of a move that was lost with the line. */
  #lostAt = null;
  /** Whoever has asked Teach me is looked after like someone with help switched on. */
  #helped = false;

  constructor(scene) {
    this.#scene = scene;
  }

  /** Whether a move is on its way. */
  get waiting() {
    return this.#waiting.size > 0;
  }

  play(move, gesture = {}) {
    return this.act({ type: "move", move }, gesture);
  }

  /** An addition or a swap, as the server describes it. */
  async make({ move, remark }, gesture) {
    const answer = await this.play(move, gesture);
    if (answer && remark) this.#scene.tell(remark);
    return answer;
  }

  /** Make all that the hint asks for. */
  async followHint() {
    const { advice, hand, placing } = this.#scene;
    const { advised, noted } = piecesMeant(hand, hand.setsOn(hand.rack), advice);
    placing.cancel();
    if (advice.move.move === "lay") await this.play(advice.move, { pieces: noted });
    for (const part of advice.plays) {
      if (!(await this.make(part, { pieces: [advised, ...noted] }))) return;
    }
  }

  /**
   * A move made while another is on its way goes after it, and one that is itself on its way is
   * not sent again. Resolves with the answer, or with null once the player has been told why not.
   */
  async act(message, gesture = {}) {
    const scene = this.#scene;
    if (scene.placing.active && !gesture.exchanged && !this.#waiting.size) {
      scene.placing.insist();
      return null;
    }
    const pieces = gesture.pieces ?? [];
    const same = (other) =>
      JSON.stringify(other.message) === JSON.stringify(message) &&
      other.pieces.every((held) => pieces.includes(held));
    if ([...this.#waiting].some(same)) return null;
    const entry = { message, pieces };
    entry.answer = this.afterTheOthers(() => {
      this.gesture = gesture;
      return this.#ask({ ...message, step: scene.last.step }, scene.last.step);
    });
    this.#waiting.add(entry);
    const answer = await entry.answer;
    this.#waiting.delete(entry);
    return answer;
  }

  /** The first news after a lost line settles whether the move that was on it was made. */
  follow(update) {
    if (update.step === this.#lostAt) {
      this.#scene.remark = _("Your move did not reach the table. Please make it again.");
    }
    this.#lostAt = null;
  }

  /** The player has put this tile on the pile that they took from. */
  giveBack(held) {
    const scene = this.#scene;
    if (held.tile === scene.view.taken) return this.play({ move: "give_back" }, { pieces: [held] });
    return scene.explain(_("Only the tile that you took goes back there."));
  }

  throw(held) {
    const scene = this.#scene;
    const go = () => this.play({ move: "throw", tile: held.tile }, { pieces: [held] });
    // What a throw costs is known only once the moves before it have been made.
    return this.afterTheOthers(() => {
      if (!scene.hand.rack.slotOf(held)) return null;
      const legal = !scene.placing.active && (scene.can("throw") || scene.can("finish"));
      // The safe answer would leave someone who follows Hops with nothing to throw.
      const { unasked, move } = scene.advice ?? {};
      if (
        unasked &&
        move.move === "throw" &&
        move.tile === held.tile &&
        scene.guide.warnings[held.tile]
      )
        return go();
      if (!legal || !(scene.game.question(held, go) || this.#breaksASet(held, go))) return go();
      // If it is kept, the prompt must not go on saying where to throw it.
      scene.hand.choose(null);
      return null;
    });
  }

  /** Whether a question was put first. There is none about the throw that Hops is showing. */
  #breaksASet(held, go) {
    if (this.#scene.game.noneToSpare) return false;
    if (!this.#helped && !SWITCHES.some(helps)) return false;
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
    this.#scene.narrator.readRack();
    if (answer.remark) this.#scene.tell(answer.remark);
  }

  undoSort() {
    const scene = this.#scene;
    if (!scene.hand.canUndoSort) {
      return scene.explain(_("After a sort, this puts your tiles back as they stood."));
    }
    play("sort");
    scene.hand.undoSort();
    return scene.narrator.readRack();
  }

  async teach() {
    const scene = this.#scene;
    if (!scene.view.can.length) return scene.tell(_("Ask me when it is your turn!"));
    const advice = await this.#ask({ type: "teach" });
    if (advice?.step !== scene.last.step) return;
    play("hops");
    this.#helped = true;
    scene.placing.cancel();
    scene.advice = advice;
    scene.hand.choose(null);
    if (advice.move.move === "lay") scene.game.offerLay(advice);
  }

  /** A tap on the line takes away the remark, or else the hint, that it shows. */
  putLineAway() {
    if (this.#scene.remark) this.#scene.tell("");
    else this.dismissHint();
  }

  dismissHint() {
    this.#scene.advice = null;
    this.#scene.draw();
  }

  /** A move is dropped with the one that it waited for, which it may have built on. */
  async afterTheOthers(go) {
    const last = [...this.#waiting].pop();
    if (last && !(await last.answer)) return null;
    return go();
  }

  refused(answer) {
    this.#scene.explain(whyNot(answer, this.#scene.app.table));
  }

  /** `step` is given for a move. */
  async #ask(message, step = null) {
    const scene = this.#scene;
    const answer = await whileSending(scene, scene.app.ask(message));
    if (!["refused", "lost"].includes(answer.type)) return answer;
    if (answer.type === "lost") this.#lostAt = step ?? this.#lostAt;
    this.refused(answer);
    return null;
  }
}
