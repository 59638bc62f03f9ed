// What each game asks the player before it makes a move.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { piece } from "#web/rack/rack.js";
import { Classic } from "#web/table/classic.js";
import { Moves } from "#web/table/moves.js";
import { Okey101 } from "#web/table/okey101.js";
import { closeDialogs } from "#web/ui/dialog.js";
import { press, question, settle } from "./browser.js";

const FINISHES = [
  { tile: "B7", points: 4, sets: [] },
  { tile: "K1", points: 2, sets: [] },
];

const NO_SETS = {
  rack: { pieces: [], slotOf: () => ({}) },
  piecesOf: () => [],
  setsOn: () => [],
  asTheyStand: () => null,
};

function seated(Game, { can = ["throw"], guide = {}, counted = null, view = {} }) {
  const [played, explained, begun] = [[], [], []];
  const ask = async ({ move }) => {
    played.push(move);
    return { type: "update" };
  };
  const scene = {
    app: { ask },
    last: { step: 1 },
    placing: { begin: (_held, plays) => begun.push(plays) },
    view: { hand: 1, seat: 0, okey: "B7", openings: [null], rules: {}, ...view },
    guide: { warnings: {}, finishes: [], plays: {}, fits: {}, ...guide },
    hand: { counted, tally: async () => counted, pieceOf: piece, choose() {}, ...NO_SETS },
    can: (kind) => can.includes(kind),
    explain: (words) => explained.push(words),
  };
  scene.moves = new Moves(scene);
  scene.game = new Game(scene);
  return { ...scene, played, explained, begun };
}

async function pressLay(game) {
  await game
    .buttons()
    .find(({ key }) => key === "lay")
    .action();
}

beforeEach(closeDialogs);

test("classic: throwing the okey is questioned, and may be thought better of", () => {
  const { moves, played } = seated(Classic, { guide: { warnings: { B7: { why: "okey" } } } });
  moves.throw(piece("B7"));
  assert.deepEqual(question(), ["Throw the okey?", "keep", "throw"]);
  press("keep");
  assert.deepEqual([question(), played], [null, []]);
  moves.throw(piece("B7"));
  press("throw");
  assert.deepEqual(played, [{ move: "throw", tile: "B7" }]);
});

test("classic: someone who could finish is reminded once in each hand", async () => {
  const { moves, view, played } = seated(Classic, {
    can: ["throw", "finish"],
    guide: { finishes: FINISHES.slice(1) },
  });
  moves.throw(piece("K1"));
  assert.deepEqual(question(), ["You can finish!", "finish:K1", "throw"]);
  press("throw");
  await settle();
  moves.throw(piece("K2"));
  assert.deepEqual([question(), played.map(({ tile }) => tile)], [null, ["K1", "K2"]]);
  view.hand = 2;
  await settle();
  moves.throw(piece("K3"));
  assert.equal(question()[0], "You can finish!");
});

test("classic: a finish that is worth less than another offers both", () => {
  const { game, played } = seated(Classic, { guide: { finishes: FINISHES } });
  game.finishWith(piece("K1"));
  assert.deepEqual(question(), ["You can finish!", "finish:B7", "finish:K1", "wait"]);
  press("finish:K1");
  assert.deepEqual(played, [{ move: "finish", tile: "K1" }]);
});

test("classic: the wrong tile does not finish, and the best does so unasked", () => {
  const { game, played, explained } = seated(Classic, { guide: { finishes: FINISHES } });
  game.finishWith(piece("R5"));
  assert.match(explained[0], /^Not with that tile/);
  game.finishWith(piece("B7"));
  assert.deepEqual([question(), played], [null, [{ move: "finish", tile: "B7" }]]);
});

test("classic: five sets of three are told why they do not finish", () => {
  const { game, hand, played, explained } = seated(Classic, {});
  const rows = ["R1 R2 R3", "Y2 Y3 Y4", "K6 K7 K8", "K10 K11 K12", "R9 Y9 B9"];
  const sets = rows.map((row) => row.split(" ").map((tile) => piece(tile)));
  Object.assign(hand, { rack: { pieces: sets.flat() }, setsOn: () => sets });
  game.offer();
  assert.match(game.prompt(), /^To finish you need a spare tile/);
  assert.deepEqual([explained, played], [[game.prompt()], []]);
  sets.pop();
  assert.equal(game.prompt(), null);
});

test("101: only a throw that costs points is questioned", () => {
  const warnings = { R5: { why: "fits", points: 101 }, B7: { why: "okey", points: 0 } };
  const { moves, played } = seated(Okey101, { guide: { warnings } });
  moves.throw(piece("R5"));
  assert.deepEqual(question(), ["This throw costs 101 points", "keep", "throw"]);
  moves.throw(piece("B7"));
  assert.deepEqual(played, [{ move: "throw", tile: "B7" }]);
});

test("101: a tile that adds or swaps is asked about, but never where the okey then goes", () => {
  const add = { set: 0, shows: ["K5"], move: { move: "add", set: 0, tile: "K5" } };
  const swaps = [1, 2, 3].map((set) => ({
    set: 0,
    leaves: ["K5"],
    // biome-ignore lint/suspicious/noThenProperty: it is the protocol's name
    move: { move: "swap", set: 0, tile: "K5", then: { move: "add", set, tile: "B7" } },
  }));
  const { game, played, begun } = seated(Okey101, { guide: { plays: { K5: [add, ...swaps] } } });
  game.putOn(0, piece("K5"));
  assert.deepEqual(question(), ["Add it, or swap it?", "pick:0", "pick:1"]);
  press("pick:1");
  assert.deepEqual([played, begun], [[], [swaps]]);
});

test("101: Lay asks for sets or pairs, and then what each doubtful okey stands for", async () => {
  const mark = (...texts) => ({ readings: texts.map((text) => ({ tiles: text.split(" ") })) });
  const marks = [mark("R1 R2 R3"), mark("K5 K5"), mark("Y8 Y9 B7=Y10", "B7=Y7 Y8 Y9")];
  const offers = [
    { kind: "sets", marks: [0, 2] },
    { kind: "pairs", marks: [1] },
  ];
  const { game, played } = seated(Okey101, { counted: { marks, offers } });
  await pressLay(game);
  assert.deepEqual(question(), ["Sets or pairs?", "sets", "pairs"]);
  press("sets");
  assert.deepEqual([question()[0], played], ["What does the okey stand for?", []]);
  press("pick:1");
  const sets = [marks[0].readings[0].tiles, marks[2].readings[1].tiles];
  assert.deepEqual(played, [{ move: "lay", sets }]);
});

test("101: Lay with nothing to lay gives the server's reason", async () => {
  const counted = { marks: [], offers: [], no_offer: "You need 101." };
  const { game, played, explained } = seated(Okey101, { counted });
  await pressLay(game);
  assert.deepEqual([played, explained], [[], ["You need 101."]]);
});

test("101: the prompt names the most pressing thing to do", () => {
  const prompt = (can, view) =>
    seated(Okey101, { can, view, counted: { offers: [{}] } }).game.prompt();
  assert.equal(prompt(["draw"], { must_draw: true }), null);
  assert.match(prompt(["lay", "finish"], {}), /^Throw your last tile/);
  assert.match(prompt(["lay"], { taken: "R5" }), /^You have enough/);
  assert.match(prompt(["lay"], { taken: "R5", openings: [{}] }), /^Put the taken tile/);
  assert.match(prompt(["lay"], { openings: [{}] }), /^Press Lay/);
});
