import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Connection } from "#web/connection.js";
import { Errands } from "#web/errands.js";
import { dropSeat, heldSeat, heldSeats, holdSeat, noteTable } from "#web/held-seats.js";
import { attemptAt, endAttempt, who } from "#web/identity.js";
import { Wishes } from "#web/wishes.js";
import { settle, stored } from "./browser.js";
import { fakeSockets } from "./sockets.js";

const SEAT = { code: "123456", token: "secret" };
const TABLE = {
  type: "table",
  code: SEAT.code,
  phase: "lobby",
  rules: { game: "101" },
  seat: 1,
  seats: [{ person: true, name: "Ada" }, { person: true, name: "Me" }, { name: "Pip" }],
  kept_for: 3600,
};
// As it is stored today, which later releases must still read.
const VERSION_1 = `{"version":1,"code":"654321","token":"other","goodbye":null,"tab":"0f","seen":5,
  "game":"classic","phase":"playing","company":["Bo"],"keptFor":null}`;
const codes = () => heldSeats().map(({ code }) => code);

beforeEach(() => stored.clear());

function errandsFor(t) {
  const reports = [];
  const errands = new Errands((what) => reports.push(what));
  return { errands, reports, ...fakeSockets(t) };
}

function letIn(socket) {
  socket.accept();
  socket.say({ type: "welcome", ...SEAT });
  socket.say(TABLE);
}

const typesSent = ({ sent }) => sent.map(({ type }) => type).filter((type) => type !== "ping");

test("the one seat of release 1.0.0 joins the list, and does not return once given up", () => {
  stored.set("okey-1:seat", '{"code":"123456","token":"secret"}');
  assert.deepEqual(heldSeats(), [{ version: 1, ...SEAT }]);
  dropSeat(SEAT);
  assert.deepEqual([heldSeats(), [...stored]], [[], []]);
});

test("a seat that another tab stores is listed, and is not overwritten", () => {
  holdSeat(SEAT);
  assert.deepEqual(codes(), ["123456"]);
  stored.set("okey-1:seat:654321", VERSION_1);
  noteTable(TABLE);
  assert.deepEqual(
    heldSeats().map(({ code, game, company }) => [code, game, company]),
    [
      ["123456", "101", ["Ada"]],
      ["654321", "classic", ["Bo"]],
    ],
  );
});

test("damaged and later entries are passed over and left alone", () => {
  const odd = ["{", "7", '{"version":1,"code":"3"}', '{"version":2,"code":"3","token":"t"}'];
  for (const [at, text] of odd.entries()) stored.set(`okey-1:seat:${at}`, text);
  stored.set("okey-1:seat", "null");
  assert.deepEqual([codes(), stored.size], [[], 5]);
});

test("a goodbye keeps the token until the server has heard it, in this page or the next", (t) => {
  const { errands, reports, sockets } = errandsFor(t);
  errands.sayGoodbye(SEAT, "close");
  sockets[0].onclose();
  errands.stop(SEAT.code);
  assert.deepEqual([reports, heldSeat(SEAT.code).goodbye], [["delayed"], "close"]);

  new Errands((what) => reports.push(what)).review();
  letIn(sockets[1]);
  assert.deepEqual([typesSent(sockets[1]), codes()], [["resume", "close"], [SEAT.code]]);
  sockets[1].say({ type: "ended", why: "closed" });
  assert.deepEqual([reports.at(-1), codes()], ["closed", []]);
});

test("someone who may no longer close the table leaves it, and is told so", async (t) => {
  const { errands, reports, sockets } = errandsFor(t);
  errands.sayGoodbye(SEAT, "close");
  const [socket] = sockets;
  letIn(socket);
  socket.say({ type: "refused", reply_to: socket.sent[1].id });
  socket.say({ type: "pong", reply_to: socket.sent[2].id });
  await settle();
  socket.say({ type: "ended", why: "left" });
  assert.deepEqual([typesSent(socket), reports], [["resume", "close", "leave"], ["not_closed"]]);
});

test("a goodbye that another tab has taken back is not delivered", (t) => {
  const { errands, sockets } = errandsFor(t);
  errands.sayGoodbye(SEAT, "leave");
  holdSeat(SEAT, { goodbye: null });
  errands.review();
  assert.deepEqual([sockets[0].closed, sockets[0].sent, codes()], [true, [], [SEAT.code]]);
});

test("a seat past its time is dropped only on the server's word", (t) => {
  const { errands, sockets } = errandsFor(t);
  stored.set("okey-1:seat:654321", VERSION_1);
  const overdue = () => {
    holdSeat(SEAT, { seen: 9, keptFor: 3600 });
    errands.review();
    return sockets.at(-1);
  };

  letIn(overdue());
  assert.deepEqual([typesSent(sockets[0]), sockets[0].closed], [["resume"], true]);
  overdue().onclose();
  assert.deepEqual(codes(), ["123456", "654321"]);
  dispatchEvent(new Event("online"));
  sockets.at(-1).say({ type: "ended", why: "bad_token" });
  assert.deepEqual(codes(), ["654321"]);
});

test("another table's server at the same address cannot say that a seat is gone", (t) => {
  const { errands, reports, sockets } = errandsFor(t);
  holdSeat(SEAT, { server: "ours" });
  errands.sayGoodbye(SEAT, "leave");
  sockets[0].say({ type: "ended", why: "bad_token", server: "theirs" });
  errands.review();
  assert.deepEqual([reports, codes(), sockets.length], [["delayed"], [SEAT.code], 1]);
});

test("a cancelled join that was heard all the same gives its seat up", (t) => {
  const { errands, sockets } = errandsFor(t);
  const hello = { type: "join", code: SEAT.code };
  errands.abandon(new Connection(hello), hello);
  letIn(sockets[0]);
  assert.deepEqual(typesSent(sockets[0]), ["join", "leave"]);
  sockets[0].say({ type: "ended", why: "left" });

  errands.abandon(new Connection(hello), hello);
  errands.makeWay(hello);
  assert.deepEqual([sockets[1].closed, codes()], [true, []]);
});

test("a press is the same attempt until it is answered or something else is asked for", () => {
  const ask = (game) => attemptAt({ type: "create", rules: { game } });
  const words = [ask("101"), ask("101"), ask("classic")];
  endAttempt(words[2]);
  assert.equal(words[0], words[1]);
  assert.equal(new Set([...words, ask("classic")]).size, 3);
  assert.equal(who(), JSON.parse(stored.get("okey-1:who")));
});

test("a game alone is not a second try at a table for friends", () => {
  const forFriends = { type: "create", rules: { game: "101" }, level: "easy" };
  assert.notEqual(attemptAt(forFriends), attemptAt({ ...forFriends, alone: true }));
});

test("wishes show at once, the last on top, and one that is refused falls away", async () => {
  const answers = [];
  const send = () => new Promise((resolve) => answers.push(resolve));
  const wishes = new Wishes(send, () => {});
  for (const fields of [{ clock: true }, { chat: true }, { clock: false }]) wishes.make({}, fields);
  const table = { clock: true, chat: false };
  assert.deepEqual(wishes.over(table), { clock: false, chat: true });
  answers[0](true);
  answers[1](false);
  await settle();
  assert.deepEqual(wishes.over(table), { clock: false, chat: false });
});
