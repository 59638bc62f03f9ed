// What Okey 101 adds: the opening counter, laying, adding and swapping, and the costly throws.

import { helps } from "../helps.js";
import { _, ngettext } from "../i18n.js";
import { ask, openDialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { strip, strips } from "../ui/tile.js";
import { whyNot } from "../why-not.js";
import { confirmThrow, signed } from "./moves.js";
import { whileSending } from "./sending.js";
import { lineUpOffer } from "./teaching.js";

export class Okey101 {
  #scene;

  constructor(scene) {
    this.#scene = scene;
  }

  get #isOpen() {
    const { openings, seat } = this.#scene.view;
    return openings[seat] !== null;
  }

  get #canLay() {
    if (this.#scene.placing.active) return this.#scene.placing.canLay;
    return this.#scene.can("lay") && this.#scene.hand.counted?.offers.length > 0;
  }

  get #canAdd() {
    const { guide } = this.#scene;
    const adds = (tile) => guide.plays[tile]?.some(({ move }) => move.move === "add");
    return Object.keys(guide.fits).some(adds);
  }

  /** An expert who has switched the fit marks off is not told that a tile fits. */
  get #showsAdds() {
    return helps("fit_marks") && this.#canAdd;
  }

  buttons() {
    const { moves, placing } = this.#scene;
    const label = signed("lay", this.#isOpen ? _("Lay") : _("Open"));
    const adds = helps("fit_marks") ? this.#canAdd && !placing.active : undefined;
    const addAll = () => moves.act({ type: "add_all" });
    return [
      { key: "lay", label, action: () => this.#layAll(), ready: this.#canLay },
      this.#isOpen
        ? { key: "add", label: signed("fits", _("Add all")), action: addAll, ready: adds }
        : {
            key: "best",
            label: signed("wand", _("Best opening")),
            action: () => moves.sort("opening"),
          },
    ];
  }

  counter() {
    const { view, guide, hand, moves, placing } = this.#scene;
    const undo = () => (placing.active ? placing.cancel() : moves.act({ type: "undo" }));
    if (view.result) return [];
    const total = el("p", {}, _("Rack total: {points}", { points: guide.on_rack }));
    if (guide.undo || placing.active) {
      return [this.#isOpen && total, button("undo", signed("undo", _("Undo")), undo)];
    }
    if (this.#isOpen) return [total];
    const sets = { have: hand.counted?.points ?? 0, need: view.points_to_open };
    const pairs = { have: hand.counted?.pairs ?? 0, need: view.pairs_to_open };
    const line = (words, { have, need }) => el(have >= need ? "p.enough" : "p", {}, words);
    return [
      line(_("Opening {have}/{need}", sets), sets),
      line(_("Pairs {have}/{need}", pairs), pairs),
    ];
  }

  prompt() {
    const { view, placing } = this.#scene;
    if (placing.active) return placing.prompt();
    if (view.must_draw) return null;
    if (this.#scene.can("finish")) return _("Throw your last tile to finish!");
    if (this.#canLay && !this.#isOpen) return _("You have enough! Press Open.");
    if (view.taken) return _("Put the taken tile on the table, or give it back.");
    if (this.#showsAdds) return _("Add the marked tiles to the table, then throw one.");
    return this.#canLay ? _("Press Lay to put your sets down, then throw.") : null;
  }

  /** Whether a question was put first. */
  question(held, go) {
    const { guide, view } = this.#scene;
    const { words, points } = guide.warnings[held.tile] ?? {};
    if (!points) return false;
    const heading = _("This throw costs {points} points", { points });
    confirmThrow(heading, strips([[held.tile]], view.okey), words, go);
    return true;
  }

  drawOnSets() {
    this.#scene.placing.draw();
  }

  /** What the tile can do there is known only once the moves before it have been made. */
  putOn(set, held) {
    const { moves, hand } = this.#scene;
    return moves.afterTheOthers(() => hand.rack.slotOf(held) && this.#putOn(set, held));
  }

  /** The player has let go of one tile where there is no set. */
  putOnCloth() {
    this.#scene.explain(
      this.#isOpen
        ? _("One tile goes on a set that it fits, or on your pile.")
        : _("To lay your sets, press Open. To throw, use your pile."),
    );
  }

  #putOn(set, held) {
    const { guide, moves, placing, advice, view } = this.#scene;
    const plays = (guide.plays[held.tile] ?? []).filter((play) => play.set === set);
    const halves = plays.filter(({ move }) => move.then);
    const go = (play) =>
      play.move.then ? placing.begin(held, halves) : moves.make(play, { pieces: [held] });
    const ways = [...plays.filter((play) => !halves.includes(play)), ...halves.slice(0, 1)];
    // With no play on offer, the server's refusal says why.
    const attempt = guide.attempts?.[held.tile]?.find((each) => each.set === set);
    const refused = attempt ?? { move: { move: "add", set, tile: held.tile } };
    if (ways.length < 2) return go(ways[0] ?? refused);
    if (held.tile === view.okey) return this.#scene.tell(_("Put the okey on a marked place."));
    const options = ways.map((play) => ({
      ...play,
      tiles: play.leaves ?? play.shows,
      label: play.leaves ? _("Swap it for the okey") : play.label,
      advised: ["move", "set", "tile"].every((part) => advice?.move[part] === play.move[part]),
    }));
    return this.#pick(_("Add it, or swap it?"), options, go);
  }

  /** These plays lay the same tiles, with the okey standing for different ones. */
  chooseReading(plays, choose) {
    if (plays.length === 1) return choose(plays[0]);
    const options = plays.map((play) => ({ ...play, tiles: play.shows, label: "" }));
    return this.#pick(_("What does the okey stand for?"), options, choose);
  }

  /** Lay one set that was carried to the table. */
  async layBlock(pieces) {
    const { hand } = this.#scene;
    const counted = await this.#tally();
    if (!counted) return null;
    const mark = counted.marks.find((each) => hand.piecesOf(each)[0] === pieces[0]);
    if (mark) return this.#lay([mark]);
    return this.#scene.explain(_("Those tiles are not a set or a pair."));
  }

  /** Teach me shows the sets that it would lay, since they may not stand together yet. */
  offerLay({ move, words }) {
    const { view, moves } = this.#scene;
    const label = signed("lay", this.#isOpen ? _("Lay") : _("Open"));
    ask(
      _("Teach me"),
      [strips(move.sets, view.okey), words],
      [
        { key: "lay", label, action: () => moves.play(move) },
        lineUpOffer(this.#scene),
        { key: "wait", label: signed("undo", _("Not yet")) },
      ].filter(Boolean),
    );
  }

  async #layAll() {
    if (this.#scene.placing.active) return this.#scene.placing.lay();
    const counted = await this.#tally();
    if (!counted) return;
    const { offers, marks, no_offer: why } = counted;
    const lay = (offer) => this.#lay(offer.marks.map((at) => marks[at]));
    if (!offers.length) {
      this.#scene.explain(why || _("Stand each set or pair on its own, with a gap at each end."));
    } else if (offers.length === 1) lay(offers[0]);
    else {
      const labels = { sets: _("Lay the sets"), pairs: _("Lay the pairs") };
      const answers = offers.map((offer) => ({
        key: offer.kind,
        label: labels[offer.kind],
        action: () => lay(offer),
      }));
      ask(_("Sets or pairs?"), [_("Sets and pairs are never laid together.")], answers);
    }
  }

  /** The server's count of the rack, or null once the player has been told that there is none. */
  async #tally() {
    const scene = this.#scene;
    const { rack } = scene.hand;
    const counted = await whileSending(scene, scene.hand.tally());
    if (counted) return counted;
    if (scene.hand.rack !== rack) return this.#tally();
    scene.explain(whyNot({ type: "lost" }, scene.app.table));
    return null;
  }

  #lay(marks, sets = []) {
    const { hand, moves } = this.#scene;
    if (sets.length === marks.length) {
      const pieces = marks.flatMap((mark) => hand.piecesOf(mark));
      return moves.play({ move: "lay", sets }, { pieces });
    }
    const { readings } = marks[sets.length];
    const next = ({ tiles }) => this.#lay(marks, [...sets, tiles]);
    if (readings.length === 1) return next(readings[0]);
    const options = readings.map(({ tiles, points }) => ({
      tiles,
      label: ngettext("{worth} point", "{worth} points", points, { worth: points }),
    }));
    return this.#pick(_("What does the okey stand for?"), options, next);
  }

  #pick(heading, options, choose) {
    const { okey } = this.#scene.view;
    openDialog("ask", (close) => {
      const buttons = options.map((option, at) => {
        const pick = () => {
          close();
          choose(option);
        };
        const look = option.advised ? ".advised" : "";
        return button(`pick:${at}`, [strip(option.tiles, okey), option.label], pick, look);
      });
      return { heading, body: el(".picks", {}, buttons) };
    });
  }
}
