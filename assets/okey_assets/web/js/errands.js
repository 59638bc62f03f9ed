// What the server must still be told or asked about tables that the player is not at.

import { Connection } from "./connection.js";
import { callOffFarewell, forgetOldFarSeats, sayFarewell } from "./far/farewell.js";
import {
  dropSeat,
  heldSeat,
  heldSeats,
  holdSeat,
  isOverdue,
  noteTable,
  saysGone,
} from "./held-seats.js";
import { endAttempt } from "./identity.js";
import { isFar } from "./site.js";

// A token that is no longer good counts as a wrong code, of which an address has only a few.
const MOST_CHECKS = 3;
const OTHER_TABS_TURN_MS = 5000;
const TRIES_FOR_A_STRAY = 8;

export class Errands {
  /** The connection that is at work for each table, by its code. */
  #running = new Map();
  #strays = new Map();
  #stuck = new Set();
  #checks = 0;
  #report;

  /** `report(what, code)` hears `delayed`, `left`, `closed` or `not_closed` of each goodbye. */
  constructor(report) {
    this.#report = report;
  }

  /**
   * Start what the stored seats call for, and stop what another tab has done or taken back.
   * `inUse` is the code of the table that this page is at.
   */
  review(inUse) {
    forgetOldFarSeats(inUse);
    for (const [code, connection] of this.#running) {
      if (!needsErrand(heldSeat(code)) && !connection.live) this.stop(code);
    }
    for (const seat of heldSeats()) {
      if (seat.code === inUse || this.#running.has(seat.code) || this.#stuck.has(seat.token))
        continue;
      if (seat.goodbye || (isOverdue(seat) && this.#checks++ < MOST_CHECKS)) this.#run(seat);
    }
  }

  /** `goodbye` is `leave` or `close`. The token is kept until the server has heard. */
  sayGoodbye(seat, goodbye, connection = null) {
    if (isFar(seat)) return sayFarewell(seat, connection);
    this.stop(seat.code);
    this.#stuck.delete(seat.token);
    holdSeat(seat, { goodbye });
    this.#run(seat, connection);
  }

  /** Undo as much of a cancelled `Entering` as the table may have heard. */
  callOff({ connection, hello, held, seat, claiming }) {
    if (connection.greeted) endAttempt(hello.attempt);
    if (held?.goodbye) this.sayGoodbye(held, held.goodbye, connection);
    else if (claiming && !seat) connection.withdraw();
    else if (held || !connection.greeted) connection.close();
    else if (seat) this.sayGoodbye(seat, "leave", connection);
    else this.abandon(connection, hello);
  }

  /** Take over a cancelled first message that may have been heard, to give up the seat it wins. */
  abandon(connection, { type, code }) {
    const key = code ?? type;
    this.#strays.get(key)?.close();
    this.#strays.set(key, connection);
    let seat = null;
    connection.onMessage = (message) => {
      if (message.type === "welcome") seat = message;
      else if (message.type === "asked") connection.withdraw();
      else if (message.type === "lost" && message.tries >= TRIES_FOR_A_STRAY) connection.close();
      else if (message.type === "table") {
        this.#strays.delete(key);
        holdSeat(seat, { server: seat.server });
        noteTable(message);
        // Only someone who already sat there can join a game in play, and they keep that seat.
        if (type === "join" && message.phase === "playing") connection.close();
        else this.sayGoodbye(seat, "leave", connection);
      }
    };
  }

  /** The player is going in, and nothing here may take or give up the seat that they get. */
  makeWay({ type, code }) {
    callOffFarewell(code);
    if (type !== "create") this.#strays.get(code ?? type)?.close();
    // A quick match may give back any seat at which they still wait.
    for (const each of type === "quick" ? [...this.#running.keys()] : [code]) this.stop(each);
  }

  stop(code) {
    this.#running.get(code)?.close();
    this.#running.delete(code);
  }

  // Only another tab's taking over is worth a second try before the page is next opened.
  #putAside({ code, token }, why) {
    this.#stuck.add(token);
    if (why === "replaced") setTimeout(() => this.#retry(code, token), OTHER_TABS_TURN_MS);
    else if (heldSeat(code)?.goodbye) this.#report("delayed", code);
  }

  #retry(code, token) {
    this.#stuck.delete(token);
    const seat = heldSeat(code);
    if (seat?.goodbye && !this.#running.has(code)) this.#run(seat);
  }

  #run({ code, token }, given) {
    const seat = { code, token };
    const connection = given ?? new Connection({ type: "resume", ...seat });
    const wish = () => heldSeat(code)?.goodbye;
    let refused = false;
    const speak = async () => {
      const goodbye = wish();
      if (!goodbye) return;
      const answer = await connection.confirm({ type: goodbye });
      if (answer.type !== "refused" || goodbye !== "close") return;
      refused = true;
      holdSeat(seat, { goodbye: "leave" });
      speak();
    };
    connection.onMessage = (message) => {
      const goodbye = wish();
      if (message.type === "welcome") speak();
      else if (message.type === "lost" && goodbye) this.#report("delayed", code);
      else if (message.type === "table" && !goodbye) {
        noteTable(message);
        this.stop(code);
      } else if (message.type === "ended") {
        this.stop(code);
        if (!saysGone(message, heldSeat(code))) return this.#putAside(seat, message.why);
        if (needsErrand(heldSeat(code))) dropSeat(seat);
        const done = goodbye === "close" && message.why === "closed" ? "closed" : "left";
        if (goodbye) this.#report(refused ? "not_closed" : done, code);
      }
    };
    this.#running.set(code, connection);
    if (connection.live) speak();
    else if (given) this.#report("delayed", code);
  }
}

const needsErrand = (seat) => Boolean(seat && (seat.goodbye || isOverdue(seat)));
