import assert from "node:assert/strict";
import { test } from "node:test";
import { piece } from "#web/rack/rack.js";
import { Moves } from "#web/table/moves.js";
import { settle, stopTime } from "./browser.js";

/** `shown` is all that the table was told to show. The server answers only when told to. */
function seated(can = ["throw"]) {
  const [asked, answers, shown] = [[], [], []];
  const ask = (message) => {
    asked.push(message);
    return new Promise((answer) => answers.push(answer));
  };
  const scene = {
    app: { ask },
    last: { step: 7 },
    view: { can },
    advice: null,
    can: (kind) => can.includes(kind),
    tell: (words) => shown.push(Object.assign(scene, { remark: words }).remark),
    explain: (words) => shown.push(words),
    hand: { sortInto: (blocks) => shown.push(blocks), choose() {}, rack: { slotOf: () => ({}) } },
    narrator: { readRack() {} },
    placing: { cancel() {} },
    game: { question: () => false, offerLay: () => shown.push("offer") },
  };
  const answer = (promise, message) => {
    answers.shift()(message);
    return promise;
  };
  return { moves: new Moves(scene), scene, asked, answer, shown };
}

test("a move names the step that it answers, and a double tap is one move", async () => {
  const { moves, asked, answer } = seated();
  const first = moves.play({ move: "draw" }, { slot: 3 });
  await moves.play({ move: "draw" }, { slot: 9 });
  assert.deepEqual(asked, [{ type: "move", move: { move: "draw" }, step: 7 }]);
  assert.deepEqual(moves.gesture, { slot: 3 });
  await answer(first, { type: "update" });
});

test("a refusal and a loss are explained, and neither blocks the next move", async () => {
  const { moves, asked, answer, shown } = seated();
  await answer(moves.play({ move: "take" }), { type: "refused", words: "Not now." });
  await answer(moves.play({ move: "take" }), { type: "lost" });
  await answer(moves.play({ move: "take" }), { type: "lost", sent: true });
  await answer(moves.play({ move: "draw" }), { type: "update" });
  assert.equal(asked.length, 4);
  assert.match(shown.join("|"), /^Not now.\|That was not done.*\|.*may not have been done.$/);
});

test("once the line is back, a lost move is owned up to only if it never arrived", async () => {
  for (const [step, said] of [
    [7, "Your move did not reach the table. Please make it again."],
    [8, undefined],
  ]) {
    const { moves, scene, answer } = seated();
    await answer(moves.play({ move: "draw" }), { type: "lost", sent: true });
    moves.follow({ step });
    assert.equal(scene.remark, said);
  }
});

test("a second move waits for the first, and is judged by what that left", async () => {
  const can = ["draw"];
  const { moves, scene, asked, answer } = seated(can);
  const questioned = [];
  scene.game.question = (held) => !questioned.push(held.tile);
  const first = moves.play({ move: "draw" });
  const second = moves.throw(piece("K9"));
  assert.equal(asked.length, 1);
  [scene.last.step, can[0]] = [8, "throw"];
  await answer(first, { type: "update" });
  await settle();
  assert.deepEqual([questioned, asked[1].step, asked[1].move.tile], [["K9"], 8, "K9"]);
  await answer(second, { type: "update" });
});

test("nothing is played on top of a move that failed", async () => {
  const { moves, asked, answer } = seated();
  moves.play({ move: "add", set: 0, tile: "K8" });
  await answer(moves.throw(piece("K9")), { type: "refused", words: "It does not fit." });
  assert.equal(asked.length, 1);
});

test("a slow answer is waited for with a ring and then in words, which both go", async (t) => {
  const wait = stopTime(t);
  const { moves, answer, shown } = seated();
  const move = moves.play({ move: "draw" });
  wait(100);
  assert.equal(document.body.children.length, 0);
  wait(100);
  assert.deepEqual([document.body.children.length, shown], [1, []]);
  wait(2000);
  await answer(move, { type: "update" });
  assert.deepEqual([document.body.children, shown], [[], ["Waiting for the table to answer…", ""]]);
});

test("a doubtful throw waits for the player's answer, and remembers which twin it was", () => {
  const { moves, scene, asked } = seated();
  const held = piece("B7");
  let confirm;
  scene.game.question = (_held, go) => {
    confirm = go;
    return true;
  };
  moves.throw(held);
  assert.deepEqual(asked, []);
  confirm();
  assert.deepEqual(asked[0].move, { move: "throw", tile: "B7" });
  assert.equal(moves.gesture.pieces[0], held);
});

test("a throw out of turn is not questioned, so that the server says why it fails", () => {
  const { moves, scene, asked } = seated(["draw"]);
  scene.game.question = () => true;
  moves.throw(piece("B7"));
  assert.equal(asked.length, 1);
});

test("a sort moves tiles only when the server has answered", async () => {
  const { moves, answer, shown } = seated();
  await answer(moves.sort("runs"), { type: "refused", words: "Not now." });
  await answer(moves.sort("runs"), { type: "sorted", blocks: [["R1", "R2"]] });
  assert.deepEqual(shown, ["Not now.", [["R1", "R2"]]]);
});

test("advice is shown only while the table stands as it did, and a lay is offered", async () => {
  const { moves, scene, answer, shown } = seated();
  const advice = { type: "advice", step: 7, move: { move: "lay" } };
  await answer(moves.teach(), { ...advice, step: 6 });
  assert.deepEqual([scene.advice, shown], [null, []]);
  await answer(moves.teach(), advice);
  assert.deepEqual([scene.advice, shown], [advice, ["offer"]]);
});

test("Teach me out of turn does not trouble the server", async () => {
  const { moves, asked, shown } = seated([]);
  await moves.teach();
  assert.deepEqual([asked, shown], [[], ["Ask me when it is your turn!"]]);
});
