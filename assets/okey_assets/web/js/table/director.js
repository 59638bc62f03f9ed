// Turns the server's events into flights, sounds and the mascots' answers.

import { centreOf } from "../ui/dom.js";
import { play } from "../ui/sound.js";
import { strip, tileArt } from "../ui/tile.js";
import { celebrate, floatUp, fly } from "./flights.js";
import { applaud, hasParty } from "./party.js";
import { pointsTag } from "./penalties.js";

const BETWEEN_TILES_MS = 40;
const PENALTY_MS = 900;

/** Call before the table is redrawn, to note where things stand, and call the result after. */
export function direct(scene, events, gesture) {
  const before = new Map();
  for (const held of scene.hand.rack?.pieces ?? []) before.set(held, scene.rackView.whereIs(held));
  return () => {
    const stage = new Stage(scene, before, gesture);
    for (const event of events) ACTS[event.event]?.(stage, event);
  };
}

class Stage {
  paid = 0;

  constructor(scene, before, gesture) {
    const { seats, board, sets, view, hand } = scene;
    Object.assign(this, { scene, gesture, seats, board, sets, view });
    this.left = [...before].filter(([held]) => !hand.rack.slotOf(held));
    this.stock = board.stock.querySelector(".tile");
  }

  /** Where a tile that this seat has just played came from. */
  from(seat, written) {
    const at = this.left.findIndex(([held]) => (held.shows ?? held.tile) === written.split("=")[0]);
    if (seat === this.view.seat && at >= 0) return this.left.splice(at, 1)[0][1];
    return { ...centreOf(this.seats.all[seat].plate), width: 22 };
  }

  send(seat, tile, node, delay = 0) {
    this.seats.act(seat, "throw");
    if (node) this.seats.watch(centreOf(node));
    return fly(tileArt(tile, this.view.okey), this.from(seat, tile), node, { delay });
  }

  fetch(seat, tile, source) {
    const { rackView, hand } = this.scene;
    const lands = seat === this.view.seat;
    const node = lands ? rackView.buttonOf(hand.newest) : this.seats.all[seat].plate;
    this.seats.act(seat, "reach");
    this.seats.watch(centreOf(source));
    play("draw");
    fly(tileArt(tile, this.view.okey), this.gesture.from ?? centreOf(source), node, { lands });
  }

  score(changes) {
    changes.forEach((change, seat) => {
      if (change) floatUp(pointsTag(change, false), this.seats.all[seat].score);
    });
  }

  /** The points fly from the sets to the score of whoever pays. */
  pay(seat, points) {
    const { score } = this.seats.all[seat];
    const from = { ...centreOf(this.sets.node), width: 1 };
    const timing = { lands: false, ms: PENALTY_MS, delay: this.paid++ * PENALTY_MS };
    fly(pointsTag(points), from, score, timing).then(() => play("point"));
  }

  pileBefore(seat) {
    const { players } = this.view.rules;
    return this.board.topOf((seat + players - 1) % players);
  }
}

function putOnSet(stage, { seat, set, at, tile }) {
  stage.send(seat, tile, stage.sets.tileAt(set, at)).then(() => play("clack"));
}

export const ACTS = {
  dealt({ scene, stock }) {
    play("shuffle");
    scene.hand.rack.pieces.forEach((held, at) => {
      const delay = 200 + at * BETWEEN_TILES_MS;
      fly(tileArt(null), centreOf(stock), scene.rackView.buttonOf(held), { delay });
    });
  },
  drew: (stage, { seat, tile }) => stage.fetch(seat, tile, stage.stock),
  took: (stage, { seat, tile }) => stage.fetch(seat, tile, stage.pileBefore(seat)),
  gave_back: (stage, { seat, tile }) => stage.send(seat, tile, stage.pileBefore(seat)),
  threw(stage, { seat, tile, penalty }) {
    stage.send(seat, tile, stage.board.topOf(seat)).then(() => play("clack"));
    if (penalty) stage.pay(seat, penalty);
    if (!penalty && tile !== stage.view.okey) return;
    for (const other of stage.seats.all.keys())
      if (other !== seat) stage.seats.act(other, "surprise");
  },
  showed(stage, { seat, tile, changes }) {
    play("show");
    stage.seats.act(seat, "cheer");
    stage.seats.say(seat, strip([tile], stage.view.okey));
    stage.score(changes);
  },
  laid(stage, { seat, first, sets, opening }) {
    let count = 0;
    sets.forEach(({ tiles }, set) => {
      tiles.forEach((tile, at) => {
        stage.send(seat, tile, stage.sets.tileAt(first + set, at), count++ * BETWEEN_TILES_MS);
      });
    });
    play(opening ? "good" : "clack");
    if (opening) stage.seats.act(seat, "cheer");
  },
  penalty(stage, { seat, points }) {
    stage.pay(seat, points);
    stage.seats.act(seat, points < 0 ? "cheer" : "surprise");
  },
  added: putOnSet,
  swapped: (stage, event) => stage.gesture.exchanged || putOnSet(stage, event),
  hand_ended({ scene }, { result }) {
    const { finisher, with_okey: okey, with_pairs: pairs } = result;
    if (finisher === null) return play("drawn");
    applaud(scene);
    if (hasParty(scene)) return;
    play(["finish", "finish_okey", "finish_pairs", "finish_both"][okey + 2 * pairs]);
    celebrate((okey && "sparkle") || (pairs && "twins") || "petal");
  },
  // The result comes first, and leads on to the podium.
  game_ended() {},
};
