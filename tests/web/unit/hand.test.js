import assert from "node:assert/strict";
import { test } from "node:test";
import { Hand } from "#web/rack/hand.js";
import { setStored } from "#web/storage.js";
import { resize, settle, stopTime } from "./browser.js";
import { written } from "./rack-cases.js";

const SIDEWAYS = [844, 390];
const UPRIGHT = [390, 844];
const row = (text) => [...text.split(" "), ...Array(14).fill(".")].slice(0, 14).join(" ");
const rows = (hand) => hand.rack.rows().map((text) => text.replace(/( ?\.)+$/, ""));

function update(tiles, { hand = 1, can = ["throw"], kept } = {}) {
  return { view: { hand, can, rack: tiles.split(" "), rules: { game: "classic" } }, kept };
}

/** A hand at a table whose server answers only when told to. */
function seated(t) {
  resize(...SIDEWAYS);
  setStored("rack", null);
  const [sent, asked] = [[], []];
  const app = {
    table: { code: "123456", game: 1 },
    send: (message) => sent.push(message),
    ask: (message) => new Promise((answer) => asked.push({ ...message, answer })),
  };
  return { hand: new Hand(app, () => {}), app, sent, asked, pass: stopTime(t) };
}

function standing(t, top, bottom = ".") {
  const table = seated(t);
  const tiles = `${top} ${bottom}`.match(/\w+/g).join(" ");
  table.hand.adopt(update(tiles, { kept: `${row(top)}/${row(bottom)}` }));
  return table;
}

test("a deal stands in the middle of the tiers", (t) => {
  const { hand } = seated(t);
  hand.adopt(update("R1 R2 K5 K6"));
  assert.deepEqual(rows(hand), [". . . . . . R1 R2", ". . . . . . K5 K6"]);
  assert.equal(hand.newest, null);
});

test("the arrangement that the server kept comes back, with its face-down okey", (t) => {
  assert.deepEqual(rows(standing(t, "R1 . B7*", "K5").hand), ["R1 . B7*", "K5"]);
});

for (const kept of ["", "<b>R1</b>", "R1 . ./R2 .", "R1", "R1  R2"]) {
  test(`a kept arrangement like "${kept}" is passed over`, (t) => {
    const { hand } = seated(t);
    hand.adopt(update("R1 R2", { kept }));
    assert.deepEqual(rows(hand), [". . . . . . R1", ". . . . . . R2"]);
  });
}

test("after a reload this browser's arrangement beats the server's, but only in that hand", (t) => {
  const { app } = standing(t, "R2 . R1");
  const reloaded = (number) => {
    const hand = new Hand(app, () => {});
    hand.adopt(update("R1 R2", { hand: number, kept: `${row("R1 R2")}/${row(".")}` }));
    return rows(hand)[0];
  };
  assert.deepEqual([reloaded(1), reloaded(2)], ["R2 . R1", "R1 R2"]);
});

test("on a site a rack is shelved at once, and from then on the shelf's copy wins", async (t) => {
  const { documentElement } = document;
  t.after(() => Object.assign(document, { documentElement }));
  document.documentElement = Object.assign(Object.create(documentElement), {
    hasAttribute: () => true,
  });
  const { hand, app, sent, asked } = seated(t);
  app.table.alone = true;
  const adopted = (by, top) => {
    by.adopt(update("R1 R2", { kept: `${row(top)}/${row(".")}` }));
    return rows(by)[0];
  };
  adopted(hand, "R2 . R1");
  assert.equal(sent[0].type, "keep");
  assert.equal(adopted(new Hand(app, () => {}), "R1 R2"), "R2 . R1");
  asked.find(({ type }) => type === "ping").answer({ type: "pong" });
  await settle();
  assert.equal(adopted(new Hand(app, () => {}), "R1 R2"), "R1 R2");
});

test("a drawn tile stands apart, and is the newest until the turn ends", (t) => {
  const { hand } = standing(t, "R1 R2", "K5");
  hand.adopt(update("R1 R2 K5 Y9"));
  assert.deepEqual([rows(hand), hand.newest.tile], [["R1 R2", "K5 . Y9"], "Y9"]);
  hand.adopt(update("R1 R2 Y9", { can: [] }));
  assert.equal(hand.newest, null);
});

test("a tile dragged from the stock lands where it was dropped", (t) => {
  const { hand } = standing(t, "R1 R3");
  hand.adopt(update("R1 R3 R2"), { slot: { tier: 0, left: 0.6 } });
  assert.deepEqual(rows(hand), ["R1 R2 R3", ""]);
});

test("the twin that was thrown is the one that leaves, and is no longer chosen", (t) => {
  const { hand } = standing(t, "K5 R1 K5");
  hand.choose(hand.rack.pieces[0]);
  hand.adopt(update("R1 K5"), { pieces: [hand.chosen] });
  assert.deepEqual([rows(hand)[0], hand.chosen], [". R1 K5", null]);
});

test("a tile's name means the chosen twin, or else the last", (t) => {
  const { hand } = standing(t, "K5 R1 K5");
  const [first, , last] = hand.rack.pieces;
  assert.equal(hand.pieceOf("K5"), last);
  hand.choose(first);
  assert.equal(hand.pieceOf("K5"), first);
  assert.equal(hand.pieceOf("Y9"), undefined);
});

test("turning the phone and back restores the rack, unless a tile was moved between", (t) => {
  const { hand } = standing(t, ". . R1 R2 . . . K5");
  const turn = (size) => {
    resize(...size);
    hand.reshape();
    return rows(hand);
  };
  assert.deepEqual(turn(UPRIGHT), ["R1 R2", "K5", ""]);
  assert.deepEqual(turn(SIDEWAYS), [". . R1 R2 . . . K5", ""]);
  turn(UPRIGHT);
  hand.sortInto([["K5"], ["R1", "R2"]]);
  assert.deepEqual(turn(SIDEWAYS), ["K5", "R1 R2"]);
});

test("quick changes reach the server as one, and none after the table is left", (t) => {
  const { hand, sent, pass } = standing(t, "R1 R2");
  pass(399);
  hand.sortInto([["R2"], ["R1"]]);
  pass(400);
  assert.deepEqual(sent, [{ type: "keep", hand: 1, text: `${row("R2")}/${row("R1")}` }]);
  hand.sortInto([["R1", "R2"]]);
  hand.close();
  pass(1000);
  assert.equal(sent.length, 1);
});

test("a counted set is marked for as long as its tiles stand together", async (t) => {
  const { hand, asked } = standing(t, "Y9 R1 R2 R3 . K5");
  assert.deepEqual(asked[0].blocks, [["Y9", "R1", "R2", "R3"], ["K5"]]);
  asked[0].answer({ type: "tally", marks: [{ block: 0, start: 1, size: 3 }] });
  await settle();
  const [, one, two, three, five] = hand.rack.pieces;
  assert.deepEqual(written(hand.setsOn(hand.rack.placed([one, two, three], 1, 4))), ["R1 R2 R3"]);
  assert.deepEqual(hand.setsOn(hand.rack.placed([five], 0, 1.5)), []);
});

test("a count is not believed once the rack has changed, or the connection is lost", async (t) => {
  const { hand, asked } = standing(t, "R1 R2 R3");
  hand.sortInto([["R3"], ["R1", "R2"]]);
  asked[0].answer({ type: "tally", marks: [{ block: 0, start: 0, size: 3 }] });
  asked[1].answer({ type: "lost" });
  assert.deepEqual([await hand.tally(), hand.counted], [null, null]);
});

const moved = (tiles, event) => ({ ...update(tiles), events: [{ event }] });

test("each undo puts every tile back where it stood, even after a reload", (t) => {
  const { hand, app } = standing(t, ". R1 R2 R3 . K5 . B7*", "K5 . . Y9");
  const stood = [rows(hand)];
  hand.adopt(moved("K5 B7 K5 Y9", "laid"));
  hand.arrange(hand.placed([hand.pieceOf("Y9")], 0, 0));
  stood.push(rows(hand));
  hand.adopt(moved("B7 K5 Y9", "added"), { pieces: [hand.rack.pieces[1]] });
  const reloaded = new Hand(app, () => {});
  reloaded.adopt(update("B7 K5 Y9"));
  for (const each of [reloaded, hand]) {
    each.adopt(update("K5 B7 K5 Y9"));
    assert.deepEqual(rows(each), stood[1]);
    each.adopt(update("R1 R2 R3 K5 B7 K5 Y9"));
    assert.deepEqual(rows(each), stood[0]);
  }
});

test("coming back to the table in mid-turn undoes nothing", (t) => {
  const { hand } = standing(t, "R1 R2 R3 . K5");
  hand.adopt(moved("K5", "laid"));
  hand.arrange(hand.placed(hand.rack.pieces, 1, 0));
  hand.adopt(update("K5"));
  assert.deepEqual(rows(hand), ["", "K5"]);
});

test("sorts are undone one by one, until a tile is moved by hand", (t) => {
  const { hand } = standing(t, "R2 . K5 R1 Y9");
  for (let times = 0; times < 2; times++) hand.sortInto([["R1", "R2"]]);
  hand.sortInto([["K5"], ["Y9"]]);
  hand.undoSort();
  assert.deepEqual(rows(hand), ["R1 R2", "K5 Y9"]);
  hand.adopt(moved("R1 R2 K5", "threw"));
  hand.undoSort();
  assert.deepEqual([rows(hand), hand.canUndoSort], [["R2 . K5 R1", ""], false]);
  hand.sortInto([["R1", "R2"]]);
  hand.arrange(hand.placed([hand.pieceOf("K5")], 0, 9));
  assert.equal(hand.canUndoSort, false);
});
