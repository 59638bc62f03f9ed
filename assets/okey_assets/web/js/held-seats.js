// The seats that this browser holds. Each has its own key, so no tab overwrites another's.

import { onSite } from "./site.js";
import { getStored, setStored, storedKeys, watchStored } from "./storage.js";

const VERSION = 1;
const KEY = "seat:";
const ONLY_SEAT_OF_1_0_0 = "seat";
const SEEN_EVERY_MS = 60000;
const SEAT_IS_GONE = ["bad_token", "left", "removed", "closed", "expired"];
const listeners = [];

/**
 * `{code, token}` and, where known: the `server`'s id, the table's `game`, `phase`, `company` and
 * `keptFor`, whether it is `alone` with the mascots, when it was last `seen`, the `tab` that last
 * sat there, and any undelivered `goodbye`.
 */
export function heldSeat(code) {
  adoptOldSeat();
  const seat = getStored(KEY + code);
  return seat?.version === VERSION && isTicket(seat) && seat.code === code ? seat : null;
}

/** The latest first. */
export function heldSeats() {
  adoptOldSeat();
  const seats = storedKeys(KEY).map((key) => heldSeat(key.slice(KEY.length)));
  return seats.filter(Boolean).sort((one, other) => (other.seen ?? 0) - (one.seen ?? 0));
}

export function holdSeat({ code, token }, changes = {}) {
  const before = heldSeat(code);
  const same = before?.token === token ? before : {};
  write(code, { ...same, version: VERSION, code, token, ...changes });
}

/** A newer seat at the same table is left alone. */
export function dropSeat({ code, token }) {
  if (heldSeat(code)?.token === token) write(code, null);
}

/** Someone who has left a game stays listed until it ends, with no id. */
export const isSitting = (seat) => seat.person && seat.id !== null;
export const companyAt = ({ seats, seat }) =>
  seats.filter((each, at) => isSitting(each) && at !== seat);

export function noteTable(table) {
  const { code, rules, phase, kept_for } = table;
  const held = heldSeat(code);
  const company = companyAt(table).map(({ name }) => name);
  if (held)
    holdSeat(held, { game: rules.game, phase, company, keptFor: kept_for, seen: Date.now() });
}

/** Until the player's first move, a seat's `unplayed` says what game they had asked for. */
export function noteMoved(code) {
  const held = heldSeat(code);
  if (held?.unplayed) holdSeat(held, { unplayed: undefined });
}

export function noteSeen(code) {
  const held = heldSeat(code);
  if (held && Date.now() - held.seen > SEEN_EVERY_MS) holdSeat(held, { seen: Date.now() });
}

/** Probably gone, but others may have played on, so only the server can say. */
export const isOverdue = ({ seen, keptFor }) =>
  !onSite() && keptFor > 0 && Date.now() > seen + keptFor * 1000;

/** A computer hosts each of its tables at the same address, and each knows only its own seats. */
export function isFromAnotherServer({ why, server }, seat) {
  const unknown = why === "bad_token" || why === "too_many_tries";
  return unknown && Boolean(server && seat?.server) && server !== seat.server;
}

/** Whether an `ended` that answers a token says that its seat is gone for good. */
export function saysGone(ending, seat) {
  if (isFromAnotherServer(ending, seat)) return false;
  // A right token is let in whatever codes have been typed, so this one was wrong.
  return SEAT_IS_GONE.includes(ending.why) || ending.why === "too_many_tries";
}

/** For changes made by this tab or any other. */
export function watchSeats(changed) {
  listeners.push(changed);
  watchStored(KEY, changed);
}

function write(code, seat) {
  setStored(KEY + code, seat);
  // Later, so that a listener never runs in the middle of its own change.
  for (const changed of listeners) queueMicrotask(changed);
}

const isTicket = (seat) => typeof seat?.code === "string" && typeof seat.token === "string";

function adoptOldSeat() {
  const old = getStored(ONLY_SEAT_OF_1_0_0);
  if (!isTicket(old)) return;
  const { code, token } = old;
  const adopted = getStored(KEY + code)?.token === token;
  if (adopted || setStored(KEY + code, { version: VERSION, code, token })) {
    setStored(ONLY_SEAT_OF_1_0_0, null);
  }
}
