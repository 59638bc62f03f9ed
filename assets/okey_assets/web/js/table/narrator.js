// Tells a screen reader what happens at the table, without cutting in, and gives Hops the same words.

import { _, N_, ngettext } from "../i18n.js";
import { lastOf } from "../lists.js";
import { number } from "../numbers.js";
import { el } from "../ui/dom.js";
import { byKeys } from "../ui/focus-ring.js";
import { tileName, tileNames } from "../ui/tile.js";
import { listed, okeyLine, placeName, setName } from "./names.js";

const LINES_KEPT = 12;
/** Each move as another's, and as the player's own. */
const MOVES = {
  drew: [N_("{name} drew."), N_("You drew {tile}.")],
  took: [N_("{name} took {tile}."), N_("You took {tile}.")],
  gave_back: [N_("{name} gave back {tile}."), N_("You gave back {tile}.")],
  threw: [N_("{name} threw {tile}."), N_("You threw {tile}.")],
  showed: [N_("{name} showed {tile}."), N_("You showed {tile}.")],
  added: [N_("{name} added {tile} to set {number}."), N_("You added {tile} to set {number}.")],
  swapped: [
    N_("{name} swapped {tile} for the okey in set {number}."),
    N_("You swapped {tile} for the okey in set {number}."),
  ],
  opened: [N_("{name} opened."), N_("You opened.")],
  laid: [N_("{name} laid more tiles."), N_("You laid more tiles.")],
};

export class Narrator {
  node = el(".narration.unseen", { role: "log", "aria-live": "polite" });
  #scene;

  constructor(scene) {
    this.#scene = scene;
  }

  /** Penalties, talk, the prompt and the result are read where they are shown. */
  follow({ events, view, reply_to: ownMove }, before) {
    const { teller } = this.#scene;
    if (view.hand !== before?.view.hand) teller.deal(this.#log(okeyLine(view)));
    for (const event of events) teller.move(this.#log(this.#moveLine(event)), event);
    const undone = ownMove && !events.length && view.rack.length !== before?.view.rack.length;
    if (undone) this.readRack(byKeys());
  }

  tellPlace(held, rack) {
    const { tier, column } = rack.slotOf(held);
    const before = rack.tiers[tier][column - 1];
    const beside = before && _("After {tiles}", { tiles: tileName(before.tile, this.#okey) });
    this.#say(listed([beside, placeName({ tier, column })]));
  }

  readRack(aloud = true) {
    const names = (block) => block.map((held) => held.shows ?? held.tile);
    const blocks = this.#scene.hand.rack.blocks().map((b) => tileNames(names(b), this.#okey));
    const words = this.#log(`${_("Your rack")}: ${blocks.join(". ")}.`);
    if (aloud) this.#scene.teller.recite(words);
  }

  readTable() {
    const scene = this.#scene;
    const { piles, stock, sets, scores, okey } = scene.view;
    const pile = (tiles, seat) =>
      _("{name}'s pile: {tile}.", {
        name: scene.app.table.seats[seat].name,
        tile: tiles.length ? tileName(lastOf(tiles), okey) : _("empty"),
      });
    const points = scores.map((score, seat) => `${scene.nameOf(seat)} ${number(score)}`);
    const lines = [
      ...piles.map(pile),
      ngettext("Stock, {count} tile.", "Stock, {count} tiles.", stock, { count: stock }),
      okeyLine(scene.view),
      ...(sets ?? []).map((laid, at) => `${setName(at, laid, okey)}.`),
      `${_("Scores")}: ${listed(points)}.`,
    ];
    this.#say(lines.join(" "));
  }

  get #okey() {
    return this.#scene.view.okey;
  }

  #moveLine({ event, seat, tile, set, first, sets = [], opening }) {
    const lines = MOVES[opening ? "opened" : event];
    if (!lines) return "";
    const line = _(lines[Number(seat === this.#scene.view.seat)], {
      name: this.#scene.nameOf(seat),
      tile: tile && tileName(tile, this.#okey),
      number: set + 1,
    });
    return [line, ...sets.map((laid, at) => `${setName(first + at, laid, this.#okey)}.`)].join(" ");
  }

  #say(words) {
    this.#scene.teller.recite(this.#log(words));
  }

  #log(words) {
    if (words) this.node.append(el("p", {}, words));
    while (this.node.childElementCount > LINES_KEPT) this.node.firstChild.remove();
    return words;
  }
}
