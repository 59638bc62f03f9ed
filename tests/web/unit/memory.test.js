import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newEvidence, witness } from "#web/seals/evidence.js";
import { Seals } from "#web/seals/seals.js";
import { getStored, setStored } from "#web/storage.js";
import { whoIsReady } from "#web/table/going-on.js";
import { memoryOf } from "#web/table/memory.js";
import { TalkLog } from "#web/table/talk-log.js";

const SAMPLE = readFileSync(new URL("../../samples/browser-seen-v1.json", import.meta.url), "utf8");
const SEAT = { code: "482913", token: "abcdefghij" };
const numbers = (log) => log.lines.map(({ number }) => number);

function logAt(seat) {
  const log = new TalkLog();
  log.keepIn(memoryOf(seat));
  return log;
}

test("a hand that was stored in version 1 is checked when it is opened", () => {
  setStored("seen", JSON.parse(SAMPLE));
  const seals = new Seals(memoryOf(SEAT));
  const result = { finisher: 0, tile: "K1", racks: [["K2"], ["K1"]] };
  const view = { hand: 2, indicator: "R1", okey: "R2", rack: ["K2"], stock: 2, result };
  seals.follow(1, { events: [{ event: "hand_ended", result }], view });
  const deal = { starter: 0, indicator: "R1", racks: [["K1", "K2"], ["K1"]], stock: ["R1", "K2"] };
  const lines = [{}, { deal }, { seat: 0, move: "finish", tile: "K1" }];
  seals.open({
    hand: 2,
    salt: "salt",
    record: lines.map((line) => JSON.stringify(line)).join("\n"),
  });
  assert.equal(seals.outcome, "fair");
  assert.deepEqual(seals.doubtsIn(1), [{ game: 1, number: 1, outcome: "missed" }]);
});

test("laying and undoing leaves no more evidence, and a changed rack is not lost in it", () => {
  const view = { seat: 0, indicator: "R1", okey: "R2", rack: ["K2"] };
  const history = [{ event: "drew", seat: 0, tile: "K2" }];
  const laid = { event: "laid", seat: 1, sets: [{ tiles: ["B1", "B2", "B3"] }] };
  const seen = newEvidence(view);
  for (let times = 0; times < 100; times++) {
    witness(seen, { events: [], past: { history }, view });
    witness(seen, { events: [laid], view });
  }
  assert.deepEqual([seen.racks, seen.moves.length, seen.rewritten], [[[1, "K2"]], 2, false]);
  for (const tile of ["K3", "K4", "K2"]) {
    witness(seen, { events: [], past: { history }, view: { ...view, rack: [tile] } });
  }
  assert.deepEqual(seen.racks.flat(), [1, "K2", 1, "K3"]);
});

test("lines that are sent again are neither doubled nor made unread again", () => {
  setStored("seen", JSON.parse(SAMPLE));
  const log = logAt(SEAT);
  const news = [5, 6, 7, 8, 6, 8].map((number) => log.add({ number }, false));
  assert.deepEqual(news, [false, false, false, true, false, false]);
  assert.deepEqual([numbers(log), log.unread], [[5, 6, 7, 8], 3]);
  log.markRead();
  const reloaded = logAt(SEAT);
  reloaded.add({ number: 8 }, false);
  assert.equal(reloaded.unread, 0);
});

test("the last fifty lines are kept, numbered by the server or not", () => {
  const log = logAt({ code: "1", token: "t" });
  for (let line = 0; line < 60; line++) log.add({}, false);
  assert.deepEqual([log.lines.length, log.unread], [50, 50]);
});

test("a new table with an old code starts afresh, and only eight are remembered", () => {
  setStored("seen", JSON.parse(SAMPLE));
  assert.equal(memoryOf({ ...SEAT, token: "another" }).get("seals"), undefined);
  for (let code = 0; code < 8; code++) memoryOf({ code, token: "t" }).set("talk", {});
  assert.equal(getStored("seen").tables.length, 8);
  assert.equal(memoryOf(SEAT).get("seals"), undefined);
});

test("what a later version stored, or what is damaged, is not read", () => {
  for (const stored of [{ ...JSON.parse(SAMPLE), version: 2 }, { version: 1, tables: [null] }, 7]) {
    setStored("seen", stored);
    assert.equal(memoryOf(SEAT).get("talk"), undefined);
  }
});

test("what a later version stored is left as it is, and the page remembers for itself", () => {
  const later = { ...JSON.parse(SAMPLE), version: 2 };
  setStored("seen", later);
  const memory = memoryOf(SEAT);
  memory.set("talk", { unread: 1 });
  assert.deepEqual([memory.get("talk"), getStored("seen")], [{ unread: 1 }, later]);
});

test("only people who are here are waited for, and only by someone who is ready", () => {
  const person = (name, more) => ({ person: true, name, ...more });
  const others = [person("Bo", { ready: true }), person("ليلى"), person("Cem", { away: true })];
  const told = (me, phase) => whoIsReady({ seat: 0, phase, seats: [person("Ada", me), ...others] });
  assert.deepEqual(told({}, "playing"), ["Ready: Bo"]);
  assert.deepEqual(told({ ready: true }, "over"), [
    "Wants to play again: Bo",
    "Waiting for \u2068\u2068ليلى\u2069\u2069…",
  ]);
});
