// Placing an okey on the 101 table: one from the rack, or one that a swap has just won.
//
// Where the won okey must go back at once, the swap and the okey's place are one move. So the first
// half is only shown, and nothing is sent until the player has made the second.

import { _ } from "../i18n.js";
import { isOver } from "../ui/dom.js";
import { play as sound } from "../ui/sound.js";
import { Places } from "./places.js";

const tilesOf = (pieces) => pieces.map(({ tile }) => tile);
const sameSwap = ({ move: one }, { move: other }) =>
  one.move === other.move && one.set === other.set && one.tile === other.tile;

/** What is left of `tiles` without `some`, or null if they are not all there. */
function beyond(tiles, some) {
  const rest = [...tiles];
  const found = (tile) => rest.includes(tile) && rest.splice(rest.indexOf(tile), 1);
  return some.every(found) ? rest : null;
}

export class Placing {
  #scene;
  #places;
  /**
   * The piece `held` that has won an okey, the `plays` that can follow, the pieces `picked` to be
   * laid with it, and the `advice` from before.
   */
  #half = null;

  constructor(scene) {
    this.#scene = scene;
    this.#places = new Places(scene);
    scene.sets.node.addEventListener("click", (event) => this.#tapTable(event), { capture: true });
  }

  get active() {
    return this.#half !== null;
  }

  /** Whether the okey and the tiles picked for it make a set. */
  get canLay() {
    return this.#lays.length > 0;
  }

  /** Show the swap that these plays begin with. The piece stands in for the okey that it wins. */
  begin(held, plays) {
    const { hand, view, advice } = this.#scene;
    const advised = advice?.plays?.slice(0, 1).filter((play) => sameSwap(play, plays[0])) ?? [];
    const spelt = ({ move }) => JSON.stringify(move);
    const others = plays.filter((play) => !advised.map(spelt).includes(spelt(play)));
    // What is left of the hint is the okey's place.
    const rest = advised.length && {
      words: "",
      move: { ...advice.move, set: advice.move.then.set },
    };
    this.#scene.advice = rest ? { ...advice, ...rest } : null;
    this.#half = { held, plays: [...advised, ...others], picked: [], advice };
    held.shows = view.okey;
    this.#scene.remark = "";
    sound("clack");
    hand.choose(null);
    const place = this.#half.plays.find((play) => play.place)?.place;
    if (place) this.#scene.sets.reveal(place.set);
  }

  cancel() {
    if (!this.#half) return;
    delete this.#half.held.shows;
    this.#scene.advice &&= this.#half.advice;
    this.#half = null;
    this.#scene.draw();
  }

  /** Call before the scene takes the update. */
  follow(update) {
    const { last, moves } = this.#scene;
    if (!this.#half || update.step === last.step) return;
    const { held } = this.#half;
    this.#half = null;
    // The okey's flight to the table starts from this piece.
    if (update.reply_to && moves.gesture.exchanged) queueMicrotask(() => delete held.shows);
    else delete held.shows;
  }

  /** The view as the player sees it. */
  seen(view) {
    if (!this.#half) return view;
    const [{ set, leaves: tiles }] = this.#half.plays;
    return { ...view, sets: view.sets.map((laid, at) => (at === set ? { ...laid, tiles } : laid)) };
  }

  marksOf(piece) {
    if (!this.#half) return [];
    const { held, picked } = this.#half;
    if (piece === held) return ["waits", "won"];
    if (picked.includes(piece)) return ["waits", "picked"];
    return this.#joins([...picked, piece]) ? ["waits", "partner"] : ["waits"];
  }

  prompt() {
    if (!this.#half) return null;
    const { picked } = this.#half;
    const plays = this.#scene.advice?.plays ?? this.#half.plays;
    if (this.canLay) return _("Press Lay to put the okey down with these tiles.");
    if (picked.length || plays.every(({ place }) => !place)) {
      return _("Choose the glowing tiles to lay with the okey.");
    }
    if (plays.every(({ place }) => place)) return _("Put the okey on a marked place.");
    return _("Put the okey on a marked place, or choose glowing tiles to lay with it.");
  }

  /** Say what is in the way of any other move. */
  insist() {
    this.#scene.explain(_("First put the okey on the table, or press Undo."));
  }

  draw() {
    const advised = this.#scene.advice?.plays ?? [];
    // A tile that is not an okey has only one place on its set, which is marked itself.
    const { okey } = this.#scene.view;
    const ofOkeys = advised.filter(({ move }) => move.then || move.tile.split("=")[0] === okey);
    this.#places.draw(this.#open, ofOkeys);
  }

  /** A tap on the rack picks a tile for the won okey's new set, or puts it back. */
  tap(piece) {
    const { held, picked } = this.#half;
    if (!piece || piece === held) return;
    if (picked.includes(piece)) this.#pick(picked.filter((other) => other !== piece));
    else if (this.#joins([...picked, piece])) this.#pick([...picked, piece]);
    else if (this.#joins([piece])) this.#pick([piece]);
    else this.#scene.explain(_("That tile makes no set with the okey."));
  }

  /** The player has moved tiles. An okey that now stands in a set means that set. */
  arranged() {
    const partners = this.#half ? this.#block.filter((piece) => piece !== this.#half.held) : [];
    if (this.#making(partners).length) this.#pick(partners);
  }

  lay() {
    const lays = this.#lays;
    if (!lays.length) return this.#scene.explain(this.prompt());
    const { held, picked } = this.#half;
    const standing = `${this.#block.map((piece) => piece.shows ?? piece.tile)}`;
    const asItStands = ({ shows }) => `${shows.map((tile) => tile.split("=")[0])}` === standing;
    const meant = lays.some(asItStands) ? lays.filter(asItStands) : lays;
    return this.#scene.game.chooseReading(meant, (play) => this.#make(play, [held, ...picked]));
  }

  /** Like the scene's, for an okey that is carried over the sets. */
  zoneAt(point, pieces) {
    const { sets } = this.#scene;
    if (!sets.node.isConnected || !isOver(sets.node, point, 6)) return null;
    const okey = pieces.length === 1 && pieces[0] === (this.#half?.held ?? this.#okeyInHand);
    const found = okey && this.#places.near(point);
    if (found) return { node: found.node, drop: () => this.#make(found.play, pieces) };
    if (!this.#half) return null;
    if (this.canLay) return { node: sets.node, drop: () => this.lay() };
    return { node: null, drop: () => this.#scene.explain(this.prompt()) };
  }

  get #okeyInHand() {
    const { inHand, view } = this.#scene;
    return inHand.length === 1 && inHand[0].tile === view.okey ? inHand[0] : null;
  }

  /** The plays whose places can be pressed now. */
  get #open() {
    const { guide, view } = this.#scene;
    if (this.#half) return this.#half.picked.length ? [] : this.#half.plays;
    return (this.#okeyInHand && guide.plays[view.okey]) || [];
  }

  get #lays() {
    return this.#making(this.#half?.picked ?? []);
  }

  #making(pieces) {
    const whole = ({ partners }) => beyond(partners, tilesOf(pieces))?.length === 0;
    return pieces.length ? this.#half.plays.filter(whole) : [];
  }

  #joins(pieces) {
    return this.#half.plays.some(({ partners }) => beyond(partners, tilesOf(pieces)));
  }

  /** The tiles that stand together with the won okey, and itself. */
  get #block() {
    return this.#scene.hand.rack.blocks().find((pieces) => pieces.includes(this.#half.held));
  }

  #pick(pieces) {
    this.#half.picked = pieces;
    sound("pick");
    this.#scene.draw();
  }

  #make(play, pieces) {
    return this.#scene.moves.make(play, { pieces, exchanged: this.active });
  }

  #tapTable(event) {
    const held = this.#half?.held ?? this.#okeyInHand;
    if (!held) return;
    const point = event.detail ? { x: event.clientX, y: event.clientY } : null;
    const found = this.#places.of(event.target) ?? (point && this.#places.near(point));
    if (!found && !this.#half) return;
    event.stopPropagation();
    if (found) this.#make(found.play, [held]);
    else this.lay();
  }
}
