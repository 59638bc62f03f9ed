// Stands between a far host, who is a stranger's program, and the page. A message passes only in
// its known shape, in its turn and at a bearable rate.

import { Allowance } from "../allowance.js";
import { farResultId } from "../site.js";
import { canBeShown, isKnown, MOST_EVENTS, shaped } from "./messages.js";
import { must } from "./shape.js";

const MOST_LETTERS = 1_000_000;
/** Each is how many may come at once, and how many more each second. */
const MESSAGES = [500, 100];
const LETTERS = [4_000_000, 500_000];
/** The table is blank until its first update. */
const UPDATE_WITHIN_MS = 20_000;
/** A call that fails must not disturb the game. */
const OF_THE_CALL = ["calling", "signal"];
const AT_THE_DOOR = ["asked", "away", "welcome"];

export class Vetting {
  #seat;
  #on;
  #messages = new Allowance(MESSAGES);
  #letters = new Allowance(LETTERS);
  #welcomed = false;
  #table = null;
  #hand = { number: null, events: 0 };
  #blankTimer = 0;

  /** `on` has `passed(message)`, and `refused(fault)`, which is `nonsense` or `flood`. */
  constructor(seat, on) {
    this.#seat = seat;
    this.#on = on;
  }

  take(text) {
    const bearable = this.#messages.spend() && this.#letters.spend(text.length);
    if (!bearable || text.length > MOST_LETTERS) return this.#on.refused("flood");
    let type;
    try {
      const sent = JSON.parse(text);
      ({ type } = sent);
      must(typeof type === "string", "no type");
      const message = isKnown(type) && this.#inTurn(shaped(sent));
      // Parts that are each in shape may still not agree, which shows only as they are drawn.
      if (message) this.#on.passed(message);
    } catch (error) {
      console.warn("A message from the host was not taken.", error);
      if (!OF_THE_CALL.includes(type)) this.#on.refused("nonsense");
    }
  }

  stop() {
    clearTimeout(this.#blankTimer);
    this.#blankTimer = 0;
  }

  #inTurn(message) {
    const { type } = message;
    if (type === "ended") return message;
    must(this.#welcomed !== AT_THE_DOOR.includes(type), "one welcome comes first");
    if (type === "welcome") return this.#welcome(message);
    if (type === "table") return this.#follow(message);
    if (type === "update") this.#count(message);
    if (message.earned) return this.#earning(message);
    return type !== "said" || canBeShown(message) ? message : null;
  }

  // What this page has seen of the deals is kept by the token, and another would wipe that out.
  #welcome(message) {
    const { code, token = message.token } = this.#seat;
    must(message.token === token, "another token");
    this.#welcomed = true;
    return { ...message, code };
  }

  #follow(table) {
    const { seats, seat, rules, phase, game } = table;
    must(seats.length === rules.players && seat < seats.length, "seats that are not the rules'");
    const drawable = ({ person, avatar, mascot }) =>
      person ? avatar : mascot || phase === "lobby";
    must(seats.every(drawable), "a seat with no face");
    const before = this.#table;
    const same = before?.phase !== "lobby" && game === before?.game && seat === before.seat;
    if (phase === "lobby") this.stop();
    else if (!same) {
      this.#blankTimer ||= setTimeout(() => this.#on.refused("nonsense"), UPDATE_WITHIN_MS);
    }
    this.#table = table;
    return { ...table, code: this.#seat.code };
  }

  // Results are kept by their ids, and a host's choice might be that of a game played here.
  #earning(update) {
    const { earned, view } = update;
    must(view.winners.length > 0 && Number.isInteger(view.totals[view.seat]), "earned too soon");
    return { ...update, earned: { ...earned, id: farResultId(this.#seat, earned.id) } };
  }

  // The check of a seal keeps every event of its hand, but for those that have been undone.
  #count({ view, events, past, verdict }) {
    must(this.#table, "an update before its table");
    must(verdict || !view.result, "a result with no verdict");
    const number = `${this.#table.game} ${view.hand}`;
    if (number !== this.#hand.number) this.#hand = { number, events: 0 };
    if (past) this.#hand.events = past.history.length;
    else this.#hand.events += events.length || 1;
    must(this.#hand.events <= MOST_EVENTS, "a hand with no end");
    this.stop();
  }
}
