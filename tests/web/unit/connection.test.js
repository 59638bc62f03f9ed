import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "#web/connection.js";
import { fakeSockets } from "./sockets.js";

const WELCOME = { type: "welcome", code: "123456", token: "secret" };
const EVERY_HELLO = { version: 1, language: "en", guide: true, knows: ["add_limit"] };

/** A connection whose sockets are worked by the test. `heard` is the types that reach the app. */
function connecting(t, hello = { type: "join", code: "123456" }) {
  const { sockets, pass } = fakeSockets(t);
  const heard = [];
  const connection = new Connection(hello, ({ type }) => heard.push(type));
  t.after(() => connection.close());
  return { connection, sockets, socket: sockets[0], heard, pass };
}

function welcomed(t) {
  const parts = connecting(t);
  parts.socket.accept();
  parts.socket.say(WELCOME);
  parts.socket.sent.length = parts.heard.length = 0;
  return parts;
}

test("the hello goes to the page's own server, and nothing else before the welcome", async (t) => {
  const { connection, socket } = connecting(t);
  socket.accept();
  assert.equal(connection.send({ type: "start" }), false);
  assert.deepEqual(await connection.ask({ type: "teach" }), { type: "lost" });
  assert.equal(socket.url, "wss://pond.test/ws");
  assert.deepEqual(socket.sent, [{ type: "join", code: "123456", ...EVERY_HELLO }]);
});

test("answers find their questions in any order, and only the asker sees a refusal", async (t) => {
  const { connection, socket, heard } = welcomed(t);
  const asked = [connection.ask({ type: "sort" }), connection.ask({ type: "move" })];
  socket.say({ type: "refused", reply_to: socket.sent[1].id });
  socket.say({ type: "sorted", reply_to: socket.sent[0].id });
  assert.deepEqual([(await asked[0]).type, (await asked[1]).type], ["sorted", "refused"]);
  assert.deepEqual(heard, ["sorted"]);
  socket.say({ type: "refused" });
  assert.deepEqual(heard, ["sorted", "refused"]);
});

test("a lost connection fails what was asked, and resumes with the seat's token", async (t) => {
  const { connection, sockets, heard, pass } = welcomed(t);
  const asked = connection.ask({ type: "teach" });
  sockets[0].onclose();
  assert.deepEqual([await asked, heard], [{ type: "lost", sent: true }, ["lost"]]);
  pass(250);
  sockets[1].accept();
  assert.deepEqual(sockets[1].sent, [{ ...WELCOME, type: "resume", ...EVERY_HELLO }]);
});

test("the waits between tries double up to five seconds, and start again on a welcome", (t) => {
  const { sockets, pass } = welcomed(t);
  const waitAfterLoss = () => {
    const before = sockets.length;
    sockets.at(-1).onclose();
    let waited = 0;
    for (; sockets.length === before && waited < 60000; waited += 50) pass(50);
    return waited;
  };

  assert.deepEqual(Array.from({ length: 5 }, waitAfterLoss), [250, 500, 1000, 2000, 4000]);
  // Past the ping at ten seconds, which would try at once.
  pass(2500);
  assert.equal(waitAfterLoss(), 5000);
  sockets.at(-1).say(WELCOME);
  assert.equal(waitAfterLoss(), 250);
});

test("a first message that is never answered is sent again, as it was", (t) => {
  const { connection, sockets, heard, pass } = connecting(t);
  pass(9999);
  assert.deepEqual([heard, connection.greeted], [[], false]);
  sockets[0].accept();
  pass(251);
  sockets[1].accept();
  assert.deepEqual([heard, sockets[0].closed, connection.greeted], [["lost"], true, true]);
  assert.deepEqual(sockets[1].sent, sockets[0].sent);
});

test("a press is done at the pong, unless a refusal or a loss comes first", async (t) => {
  const { connection, socket, pass } = welcomed(t);
  const presses = ["start", "next", "rematch"].map((type) => connection.confirm({ type }));
  socket.say({ type: "pong", reply_to: socket.sent[1].id });
  socket.say({ type: "refused", reply_to: socket.sent[2].id });
  socket.say({ type: "pong", reply_to: socket.sent[3].id });
  presses.push(connection.confirm({ type: "close" }));
  pass(5000);
  presses.push(connection.confirm({ type: "leave" }));
  assert.deepEqual(
    (await Promise.all(presses)).map(({ type, sent }) => sent ?? type),
    ["done", "refused", true, true, false],
  );
});

test("a socket that looks open but leaves a ping unanswered is given up", (t) => {
  const { socket, heard, pass } = welcomed(t);
  pass(10000);
  socket.say({ type: "pong" });
  pass(14999);
  assert.deepEqual([socket.sent, heard], [[{ type: "ping" }, { type: "ping" }], ["pong"]]);
  pass(1);
  assert.deepEqual([heard.at(-1), socket.closed], ["lost", true]);
});

test("a phone that wakes pings at once, and one that is back online does not wait", (t) => {
  const { sockets } = welcomed(t);
  document.dispatchEvent(new Event("visibilitychange"));
  assert.deepEqual(sockets[0].sent, [{ type: "ping" }]);
  sockets[0].onclose();
  dispatchEvent(new Event("online"));
  assert.equal(sockets.length, 2);
});

test("an ending is final", (t) => {
  const { sockets, heard, pass } = welcomed(t);
  sockets[0].say({ type: "ended" });
  pass(60000);
  dispatchEvent(new Event("online"));
  assert.deepEqual([heard, sockets.length, sockets[0].closed], [["ended"], 1, true]);
});

test("an ending that says to retry is only a loss to someone with a seat", (t) => {
  const { sockets, heard, pass } = welcomed(t);
  sockets[0].say({ type: "ended", retry: true });
  pass(250);
  assert.deepEqual([heard, sockets.length], [["lost"], 2]);
});

test("a newcomer whom the server is too busy for tries again", (t) => {
  const { sockets, heard, pass } = connecting(t);
  sockets[0].say({ type: "ended", retry: true });
  pass(250);
  assert.deepEqual([heard, sockets.length], [["lost"], 2]);
});
