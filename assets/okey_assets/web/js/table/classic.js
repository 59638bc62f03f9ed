// What classic Okey adds to the table: the show, and the finish on the middle.

import { _, ngettext } from "../i18n.js";
import { ask } from "../ui/dialog.js";
import { strip, strips } from "../ui/tile.js";
import { confirmThrow } from "./moves.js";

export class Classic {
  #scene;
  #remindedInHand = 0;

  constructor(scene) {
    this.#scene = scene;
  }

  buttons() {
    const scene = this.#scene;
    const show = () => scene.moves.play({ move: "show" });
    return [
      {
        key: "finish",
        label: _("Finish"),
        action: () => this.#offer(),
        ready: scene.can("finish"),
      },
      scene.view.rules.show_indicator && {
        key: "show",
        label: _("Show"),
        action: show,
        ready: scene.can("show"),
      },
    ];
  }

  counter() {
    return [];
  }

  prompt() {
    if (this.#scene.can("show")) return _("You hold the indicator's twin. Press Show!");
    return this.#scene.can("finish") ? _("You can finish! Press Finish.") : null;
  }

  /** Whether a question was put first. Someone waiting for a better finish is reminded once. */
  question(held, go) {
    const { view, guide, moves } = this.#scene;
    if (this.#scene.can("finish") && this.#remindedInHand !== view.hand) {
      this.#remindedInHand = view.hand;
      const detail = _("Your rack is ready. Throwing on your pile does not end the hand.");
      ask(
        _("You can finish!"),
        [detail],
        [
          { key: "finish", label: _("Finish"), action: () => this.#offer() },
          { key: "throw", label: _("Just throw"), action: () => moves.throw(held) },
        ],
      );
      return true;
    }
    if (!guide.warnings[held.tile]) return false;
    const detail = _("It is wild: it can stand for any tile that you need.");
    confirmThrow(_("Throw the okey?"), strips([[held.tile]], view.okey), detail, go);
    return true;
  }

  /** The player has laid this tile on the middle. */
  finishWith(held) {
    const { finishes } = this.#scene.guide;
    const finish = finishes.find(({ tile }) => tile === held.tile);
    if (finish && finish.points < finishes[0].points) return this.#offer(finish);
    if (!finish && finishes.length) {
      return this.#scene.explain(_("Not with that tile. Press Finish to find the right one."));
    }
    return this.#finish(held);
  }

  #finish(held) {
    return this.#scene.moves.play({ move: "finish", tile: held.tile }, { pieces: [held] });
  }

  #offer(chosen) {
    const { guide, view, hand } = this.#scene;
    const [best] = guide.finishes;
    // With no finish on offer, the server's refusal says why.
    if (!best) return this.#finish(hand.rack.pieces[0]);
    const cheaper = chosen ?? guide.finishes.find(({ points }) => points < best.points);
    const answers = [best, cheaper].filter(Boolean).map(({ tile, points }) => ({
      key: `finish:${tile}`,
      label: [strip([tile], view.okey), _("Finish for {points}", { points })],
      action: () => this.#finish(hand.pieceOf(tile)),
    }));
    const detail = ngettext(
      "Lay down the tile on the button, and each opponent loses {points} point.",
      "Lay down the tile on the button, and each opponent loses {points} points.",
      best.points,
      { points: best.points },
    );
    answers.push({ key: "wait", label: _("Not yet") });
    return ask(_("Finish the hand?"), [strips(best.sets, view.okey), detail], answers);
  }
}
