import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { clearSide, poseAt } from "#web/learning/ghost-pose.js";
import { RackReports } from "#web/learning/moves.js";
import {
  dueAmong,
  hasBegun,
  lessonsDone,
  noteBegun,
  noteDone,
  noteOpen,
  placeIn,
} from "#web/learning/progress.js";
import { Rack } from "#web/rack/rack.js";
import { getStored, setStored } from "#web/storage.js";

const SAMPLE = readFileSync(new URL("../../samples/browser-lessons-v1.json", import.meta.url));
const LESSONS = ["turn", "sets", "okey", "finish"].map((name) => ({ name }));

test("a lesson's place outlives its tab, but not its end, and a newer list is left alone", () => {
  setStored("lessons", JSON.parse(SAMPLE));
  assert.equal(placeIn("sets"), "1.abc");
  noteOpen({ lesson: "finish", place: "1.def" });
  assert.deepEqual([placeIn("finish"), placeIn("sets")], ["1.def", undefined]);
  assert.deepEqual(lessonsDone(), ["turn", "okey"]);
  noteDone("finish");
  assert.equal(placeIn("finish"), undefined);
  noteOpen({ lesson: "sets", place: 7 });
  assert.equal(placeIn("sets"), undefined);
  setStored("lessons", { version: 2 });
  noteOpen({ lesson: "sets", place: "1.abc" });
  assert.deepEqual(getStored("lessons"), { version: 2 });
});

test("a lesson that is finished a second time does not open at its end next time", () => {
  setStored("lessons", JSON.parse(SAMPLE));
  noteOpen({ lesson: "turn", place: "1.end" });
  noteDone("turn");
  assert.deepEqual([placeIn("turn"), lessonsDone()], [undefined, ["turn", "okey"]]);
});

test("the lessons that version 1 stored are read, and the first gap is next", () => {
  setStored("lessons", JSON.parse(SAMPLE));
  assert.equal(dueAmong(LESSONS).name, "sets");
  noteDone("sets");
  noteDone("sets");
  assert.deepEqual(getStored("lessons"), { version: 1, done: ["turn", "okey", "sets"] });
  noteDone("finish");
  assert.equal(dueAmong(LESSONS), null);
});

test("only someone who has never opened a lesson is a newcomer", () => {
  setStored("lessons", null);
  assert.equal(hasBegun(), false);
  noteBegun();
  assert.deepEqual([hasBegun(), lessonsDone()], [true, []]);
});

test("a damaged list counts as empty, and a newer one is left untouched", () => {
  for (const damaged of [7, { version: 1 }, { version: 1, done: [null] }]) {
    setStored("lessons", damaged);
    assert.deepEqual(lessonsDone(), []);
  }
  const newer = { version: 2, done: { turn: 3 } };
  setStored("lessons", newer);
  noteBegun();
  noteDone("okey");
  assert.deepEqual([getStored("lessons"), lessonsDone()], [newer, ["okey"]]);
});

test("the tutor hears of each rack and each tile in hand once, and of a sort as a sort", async () => {
  const sent = [];
  const hand = { rack: Rack.fromRows(["R2 . R1"]) };
  const scene = {
    app: { send: (message) => sent.push(JSON.stringify(message)) },
    hand,
    inHand: [],
  };
  const reports = new RackReports(scene);
  reports.make();
  scene.inHand = [hand.rack.pieces[0]];
  reports.make();
  reports.make();
  await reports.around(async () => {
    hand.rack = Rack.fromRows(["R1 R2 ."]);
    reports.make();
  }, "runs");
  assert.deepEqual(sent.map(JSON.parse), [
    { type: "rack", rows: ["R2 . R1"] },
    { type: "touch", tile: "R2" },
    { type: "rack", rows: ["R1 R2 ."], sorted: "runs" },
  ]);
});

test("the hand carries a dragged tile, and only presses the two ends of the other way", () => {
  const [dragging, pressing] = ["drag", "presses"].map((way) => poseAt(1.65, way));
  assert.deepEqual([dragging.down, dragging.tile], [true, dragging.along]);
  assert.deepEqual([pressing.down, pressing.tile], [false, null]);
  assert.equal(poseAt(2.4, "presses").tile, 1);
  assert.equal(poseAt(2.4, "press").alpha, 0);
});

test("the hand and the arrow keep on the page and off other things", () => {
  const box = (left, top, right, bottom) => ({ left, top, right, bottom });
  const [page, corner] = [box(0, 0, 300, 300), box(200, 250, 300, 300)];
  assert.equal(clearSide(box(100, 100, 150, 150), 40, page, []).y, 1);
  assert.equal(clearSide(corner, 40, page, []).x, -1);
  assert.equal(clearSide(corner, 40, page, [box(100, 250, 195, 300)]).y, -1);
});
