// The pictures that a lesson lays on the felt: a winning hand, and scores as a hand ends.

import { number, signed } from "../numbers.js";
import { figure } from "../table/party.js";
import { el, fill, picture } from "../ui/dom.js";
import { faceOf } from "../ui/people.js";
import { strip } from "../ui/tile.js";
import { cluster, tilePicture } from "../ui/tile-pictures.js";

export class CardView {
  node = el(".lesson-card");
  #scene;
  #drawn = "";

  constructor(scene) {
    this.#scene = scene;
  }

  draw() {
    const { card } = this.#scene.tutor;
    const text = JSON.stringify(card) + document.documentElement.lang;
    if (text === this.#drawn) return;
    this.#drawn = text;
    this.node.hidden = !card;
    fill(this.node, card && (card.sets?.length ? this.#hand(card) : this.#scores(card)));
  }

  #hand({ sets, last }) {
    const { view, app } = this.#scene;
    const cup = () => picture("/art/progress/cup.svg");
    const tiles = tilePicture(
      sets.map((set) => cluster(set, true)),
      view.okey,
    );
    const flagged = last && [picture("/art/icons/flag.svg"), strip([last], view.okey)];
    const cells = sets.flat().length + 0.45 * sets.length + (last ? 1.5 : 0);
    return el(
      ".winning-hand",
      { "--all": cells },
      el(".winner", {}, cup(), figure(app.table.seats[view.seat], "cheer"), cup()),
      el(".held", {}, tiles, flagged && el(".last", {}, flagged)),
    );
  }

  /** A bar for each player, which moves to its new score again and again. */
  #scores({ before, after, ends_game: endsGame, winner }) {
    const scene = this.#scene;
    const most = Math.max(...before, ...after);
    const row = (person, seat) => {
      const [was, now] = [before[seat], after[seat]];
      const crowned = endsGame && seat === winner && "/art/table/crown.svg";
      const sign = crowned || (!endsGame && seat === scene.view.seat && "/art/icons/flag.svg");
      const label = `${scene.nameOf(seat)}: ${number(now)}${now === was ? "" : ` (${signed(now - was)})`}`;
      return el(
        ".score-bar",
        { role: "img", "aria-label": label, "--was": was / most, "--now": now / most },
        el(crowned ? "span.later" : "span", {}, sign && picture(sign)),
        faceOf(person),
        el("b", {}, el("span.earlier", {}, number(was)), el("span.later", {}, number(now))),
        el(".track", {}, el("i.was"), el("i.now")),
        el(seat ? "b.later.change" : "b.later.change.own", {}, now !== was && signed(now - was)),
      );
    };
    return el(".score-bars", {}, scene.app.table.seats.map(row));
  }
}
