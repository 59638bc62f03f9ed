// The stock, the indicator and the four piles.

import { _, ngettext } from "../i18n.js";
import { lastOf } from "../lists.js";
import { startsDrag, trackDrag } from "../rack/gestures.js";
import { asOnePicture, button, centreOf, el, isOver, refresh, translation } from "../ui/dom.js";
import { justAppeared } from "../ui/presses.js";
import { tileArt, tileName } from "../ui/tile.js";
import { ghost } from "./flights.js";
import { signed } from "./moves.js";
import { okeyLine } from "./names.js";
import { lookAtPiles } from "./sheets.js";

const DROP_MARGIN = 18;
const tag = (words) => words && el("span.tag", {}, words);
const count = (number) => el("span.count", {}, number);

function spot(key, looks, onclick) {
  return el(`button.spot.${looks}`, { type: "button", "data-key": key, onclick });
}

export class Board {
  #scene;
  #seat;
  #before;
  #piles;
  #giveBack = el(".give-back");

  constructor(scene) {
    const { seat, rules } = scene.app.table;
    this.#scene = scene;
    this.#seat = seat;
    this.#before = (seat + rules.players - 1) % rules.players;
    this.stock = spot("stock", "stock", () => scene.moves.play({ move: "draw" }));
    this.middle = spot("middle", "middle", () => this.#tapMiddle());
    this.#piles = scene.app.table.seats.map((_person, at) => {
      const far = at === (seat + 1) % rules.players ? "right" : "across";
      const place = { [seat]: "mine", [this.#before]: "left" }[at] ?? far;
      return spot(`pile:${place}`, `pile.${place}`, () => this.#tapPile(at));
    });
    this.#fetchFrom(this.stock, "draw", () => null);
    this.#fetchFrom(this.#piles[this.#before], "take", () =>
      lastOf(scene.view.piles[this.#before]),
    );
    this.nodes = [el(".centre", {}, this.stock, this.middle), ...this.#piles, this.#giveBack];
  }

  /** The top tile of a seat's pile, or the empty place for it. */
  topOf(seat) {
    return this.#piles[seat].querySelector(".heap > :last-child");
  }

  draw() {
    const scene = this.#scene;
    const { stock, indicator, okey, piles } = scene.view;
    const heap = el(".heap", {}, stock ? tileArt(null) : el("span.tile.none"), count(stock));
    const stockName = ngettext("Stock: {count} tile", "Stock: {count} tiles", stock, {
      count: stock,
    });
    this.#mark(this.stock, ["draw"], scene.can("draw"));
    refresh(this.stock, asOnePicture(stockName, [heap, tag(_("Stock"))]));
    this.#mark(this.middle, [], this.#finishesHere && scene.can("finish"));
    refresh(
      this.middle,
      asOnePicture(okeyLine(scene.view), [
        el("span", {}, tileArt(indicator, okey), tag(_("Indicator"))),
        el("span", {}, tileArt(okey, okey), tag(_("Okey"))),
      ]),
    );
    for (const seat of piles.keys()) this.#drawPile(seat);
    const giveBack = () => scene.moves.play({ move: "give_back" });
    const looks = scene.advice?.move.move === "give_back" ? ".advised" : "";
    // It comes up beside the pile that has just been tapped, as late as the line is slow.
    if (scene.can("give_back") && !this.#giveBack.firstChild) justAppeared(this.#giveBack);
    refresh(this.#giveBack, [
      scene.can("give_back") &&
        button("give_back", signed("give-back", _("Give back")), giveBack, looks),
    ]);
  }

  take() {
    // With a twin of that tile chosen, the next tap on the pile would give it back.
    this.#scene.hand.choose(null);
    this.#scene.moves.play({ move: "take" });
  }

  zoneAt(point, [{ tile }]) {
    const { moves, game, view } = this.#scene;
    const left = this.#piles[this.#before];
    if (this.#scene.can("give_back") && isOver(left, point, DROP_MARGIN)) {
      return { node: tile === view.taken ? left : null, drop: ([held]) => moves.giveBack(held) };
    }
    const mine = this.#piles[this.#seat];
    if (isOver(mine, point, DROP_MARGIN))
      return { node: mine, drop: ([held]) => moves.throw(held) };
    if (this.#finishesHere && isOver(this.middle, point)) {
      return { node: this.middle, drop: ([held]) => game.finishWith(held) };
    }
    const wrong = () => this.#scene.explain(_("Your own pile is the one at the lower right."));
    return this.#piles.some((pile) => isOver(pile, point)) ? { node: null, drop: wrong } : null;
  }

  get #finishesHere() {
    return this.#scene.view.rules.game === "classic";
  }

  get #throwing() {
    const scene = this.#scene;
    return !scene.placing.active && (scene.can("throw") || scene.can("finish"));
  }

  #mark(node, moves, lit) {
    node.classList.toggle("lit", lit);
    node.classList.toggle("advised", moves.includes(this.#scene.advice?.move.move));
  }

  #drawPile(seat) {
    const scene = this.#scene;
    const [node, pile, { okey }] = [this.#piles[seat], scene.view.piles[seat], scene.view];
    const taking = seat === this.#before && scene.can("take");
    const throwing = seat === this.#seat && this.#throwing;
    const top = pile.length ? tileName(lastOf(pile), okey) : _("Nothing on this pile");
    const values = { name: scene.app.table.seats[seat].name, tile: top };
    let name = _("{name}'s pile: {tile}", values);
    if (taking) name = _("Take {tile}", values);
    if (throwing) name = _("Throw here");
    const throws = this.#finishesHere ? ["throw"] : ["throw", "finish"];
    this.#mark(node, (taking && ["take"]) || (throwing && throws) || [], taking || throwing);
    const tiles = pile.length ? pile.slice(-2).map((t) => tileArt(t, okey)) : el("span.tile.none");
    refresh(
      node,
      asOnePicture(name, [
        el(".heap", {}, pile.length > 1 && count(pile.length), tiles),
        tag((taking && _("Take")) || (throwing && _("Throw here"))),
      ]),
    );
  }

  #tapPile(seat) {
    const scene = this.#scene;
    if (seat === this.#seat && scene.placing.active) scene.placing.insist();
    else if (seat === this.#seat && scene.hand.chosen) scene.moves.throw(scene.hand.chosen);
    else if (seat === this.#seat && this.#throwing) {
      scene.explain(_("First choose a tile on your rack to throw."));
    } else if (seat === this.#before && scene.can("give_back") && scene.hand.chosen) {
      scene.moves.giveBack(scene.hand.chosen);
    } else if (seat === this.#before && (scene.can("take") || scene.can("give_back"))) {
      this.take();
    } else lookAtPiles(scene);
  }

  #tapMiddle() {
    const { hand, game } = this.#scene;
    const held = this.#finishesHere && hand.chosen;
    if (held && (this.#scene.can("finish") || game.shows(held))) game.finishWith(held);
    else if (this.middle.classList.contains("lit")) game.offer();
    else this.#scene.tell(okeyLine(this.#scene.view));
  }

  /** Let the top tile be dragged from here to a slot of the rack. */
  #fetchFrom(node, kind, top) {
    const scene = this.#scene;
    node.addEventListener("pointerdown", (press) => {
      if (!startsDrag(press)) return;
      if (!scene.can(kind)) {
        // The server's refusal says why not.
        const end = (point) =>
          point && scene.rackView.slotAt(point) && scene.moves.play({ move: kind });
        trackDrag(press, { move() {}, end });
        return;
      }
      let held = null;
      trackDrag(press, {
        move: (point) => {
          held ??= ghost(top(), scene.view.okey, scene.rackView.pitch);
          held.style.transform = translation(point);
        },
        end: async (point) => {
          const slot = point && scene.rackView.slotAt(point);
          if (slot) await scene.moves.play({ move: kind }, { slot, from: centreOf(held) });
          else if (point && scene.sets.isUnder(point)) {
            scene.explain(_("First bring the tile to your rack."));
          }
          held.remove();
        },
      });
    });
  }
}
