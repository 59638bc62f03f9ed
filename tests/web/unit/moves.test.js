import assert from "node:assert/strict";
import { test } from "node:test";
import { piece } from "#web/rack/rack.js";
import { Moves } from "#web/table/moves.js";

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
    tell: (words) => shown.push(words),
    explain: (words) => shown.push(words),
    hand: { sortInto: (blocks) => shown.push(blocks), choose() {} },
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

test("a refusal is explained and a loss is not, and neither blocks the next move", async () => {
  const { moves, asked, answer, shown } = seated();
  await answer(moves.play({ move: "take" }), { type: "refused", words: "Not now." });
  await answer(moves.play({ move: "take" }), { type: "lost" });
  moves.play({ move: "draw" });
  assert.deepEqual([shown, asked.length], [["Not now."], 3]);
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
  await answer(moves.sort("runs"), { type: "lost" });
  await answer(moves.sort("runs"), { type: "sorted", blocks: [["R1", "R2"]] });
  assert.deepEqual(shown, [[["R1", "R2"]]]);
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
