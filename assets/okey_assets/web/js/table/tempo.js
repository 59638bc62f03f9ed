// Alone with the mascots, the pace is the player's: the speed, Hurry, and Take back.

import { helps } from "../helps.js";
import { _ } from "../i18n.js";
import { lastOf } from "../lists.js";
import { getStored } from "../storage.js";
import { centreOf } from "../ui/dom.js";
import { play } from "../ui/sound.js";
import { tileArt } from "../ui/tile.js";
import { fly } from "./flights.js";
import { signed } from "./moves.js";

const SPEEDS = ["slow", "normal", "fast"];

export class Tempo {
  #scene;
  /** What the table was last told, and on which connection: there are new seals for each. */
  #told = {};

  constructor(scene) {
    this.#scene = scene;
  }

  /** Tell the table of any change. */
  keep() {
    const { app } = this.#scene;
    if (!app.table.alone) return;
    const speed = SPEEDS.find((each) => each === getStored("speed")) ?? "normal";
    const now = { speed, takeBack: helps("take_back"), seals: app.seals };
    if (Object.keys(now).every((key) => now[key] === this.#told[key])) return;
    this.#told = now;
    app.send({ type: "pace", speed, take_back: now.takeBack });
  }

  /** While the mascots play, these take the places of the first button and of the last. */
  over(buttons) {
    const { app, view, last } = this.#scene;
    if (!app.table.alone || view.can.length) return buttons;
    const [first, ...others] = buttons.slice(0, -1);
    const takeBack = {
      key: "take-back",
      label: signed("undo", _("Take back")),
      action: () => this.#takeBack(),
      ready: true,
    };
    const hurry = {
      key: "hurry",
      label: signed("hurry", _("Hurry")),
      action: () => app.press({ type: "hurry", step: this.#scene.last.step }),
    };
    return [helps("take_back") && last.guide.take_back ? takeBack : first, ...others, hurry];
  }

  async #takeBack() {
    const { board, hand, moves, rackView, view } = this.#scene;
    const [tile, from] = [lastOf(view.piles[view.seat]), centreOf(board.topOf(view.seat))];
    const before = hand.rack.pieces;
    if (!(await moves.act({ type: "take_back" }))) return;
    const back = hand.rack.pieces.find((held) => !before.includes(held));
    this.#scene.penalties.clear();
    play("draw");
    fly(tileArt(tile, view.okey), from, rackView.buttonOf(back));
  }
}
