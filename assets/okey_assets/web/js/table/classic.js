// What classic Okey adds to the table: the show, and the finish on the middle.

import { _, N_, ngettext } from "../i18n.js";
import { ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { strip, tileName } from "../ui/tile.js";
import { cluster, tilePicture } from "../ui/tile-pictures.js";
import { confirmThrow, signed } from "./moves.js";

const NONE_TO_SPARE = N_("To finish you need a spare tile. Throw one from a set.");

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
        label: signed("flag", _("Finish")),
        action: () => this.offer(),
        ready: scene.can("finish"),
      },
      scene.view.rules.show_indicator && {
        key: "show",
        label: signed("eye", _("Show")),
        action: show,
        ready: scene.can("show"),
      },
    ];
  }

  counter() {
    return [];
  }

  prompt() {
    if (this.#scene.can("show")) {
      const tile = tileName(this.#scene.view.indicator);
      return _("Your {tile} matches the indicator! Press the eye to show it.", { tile });
    }
    if (this.noneToSpare) return _(NONE_TO_SPARE);
    return this.#scene.can("finish") ? _("You can finish! Press the flag.") : null;
  }

  /** Five sets of three look like a finish, but leave no tile to finish with. */
  get noneToSpare() {
    const { hand } = this.#scene;
    if (!this.#scene.can("throw") || this.#scene.can("finish")) return false;
    const inSets = hand.setsOn(hand.rack).flatMap((block) => (block.length > 2 ? block : []));
    return inSets.length > 0 && inSets.length === hand.rack.pieces.length;
  }

  /** Whether a question was put first. Someone waiting for a better finish is reminded once. */
  question(held, go) {
    const { view, guide, moves } = this.#scene;
    if (this.#scene.can("finish") && this.#remindedInHand !== view.hand) {
      this.#remindedInHand = view.hand;
      const label = signed("throw", _("Just throw"));
      this.offer(null, { key: "throw", label, action: () => moves.throw(held) });
      return true;
    }
    if (!guide.warnings[held.tile]) return false;
    const detail = _("It can be any tile you like.");
    const shown = tilePicture([cluster([held.tile], false, 0)], view.okey);
    confirmThrow(_("Throw the okey?"), shown, detail, go);
    return true;
  }

  /** Whether to put this tile by the indicator is to show it. */
  shows(held) {
    return this.#scene.can("show") && held.tile === this.#scene.view.indicator;
  }

  /** The player has laid this tile on the middle. */
  finishWith(held) {
    if (this.shows(held)) return this.#scene.moves.play({ move: "show" });
    const { finishes } = this.#scene.guide;
    const finish = finishes.find(({ tile }) => tile === held.tile);
    if (finish && finish.points < finishes[0].points) return this.offer(finish);
    if (!finish && finishes.length) {
      return this.#scene.explain(_("Not with that tile. Press the flag to find the right one."));
    }
    if (!finish && this.#scene.can("throw")) {
      return this.#scene.explain(_("The middle is for finishing. To throw, use your pile."));
    }
    return this.#finish(held);
  }

  /** Of two twins, the one that stands in no set. */
  #spare(tile) {
    const { hand } = this.#scene;
    const inSets = hand.setsOn(hand.rack).flat();
    const loose = hand.rack.pieces.find((held) => held.tile === tile && !inSets.includes(held));
    return loose ?? hand.pieceOf(tile);
  }

  #finish(held) {
    return this.#scene.moves.play({ move: "finish", tile: held.tile }, { pieces: [held] });
  }

  /** The winning rack and its last tile. Only when there is a choice does it speak of points. */
  offer(chosen, other = { key: "wait", label: signed("undo", _("Not yet")) }) {
    const { guide, view, hand } = this.#scene;
    const equals = guide.finishes.filter(({ points }) => points === guide.finishes[0].points);
    const best = equals.find(({ sets }) => hand.asTheyStand(sets)) ?? equals[0];
    if (!best && this.noneToSpare) return this.#scene.explain(_(NONE_TO_SPARE));
    // With no finish on offer, the server's refusal says why.
    if (!best) return this.#finish(hand.rack.pieces[0]);
    const cheaper = chosen ?? guide.finishes.find(({ points }) => points < best.points);
    const worth = ({ tile, points }) => [
      strip([tile], view.okey),
      points > cheaper.points && el("b.worth", {}, `×${points / cheaper.points}`),
    ];
    const answers = [best, cheaper].filter(Boolean).map((way) => ({
      key: `finish:${way.tile}`,
      label: [...signed("flag", _("Finish")), ...(cheaper ? worth(way) : [])],
      action: () => this.#finish(this.#spare(way.tile)),
    }));
    const sets = (hand.asTheyStand(best.sets) ?? best.sets).map((tiles) => cluster(tiles, true));
    const rack = tilePicture([...sets, cluster([best.tile], false, 0)], view.okey);
    return ask(_("You can finish!"), [rack, finishText(best, cheaper)], [...answers, other]);
  }
}

function finishText(best, cheaper) {
  const tile = tileName(best.tile);
  if (!cheaper) return _("Your rack is ready, and the {tile} is your last tile.", { tile });
  return ngettext(
    "Finish with the {tile}, and your rivals lose {most} point instead of {points}.",
    "Finish with the {tile}, and your rivals lose {most} points instead of {points}.",
    best.points,
    { tile, most: best.points, points: cheaper.points },
  );
}
