import assert from "node:assert/strict";
import { test } from "node:test";
import { startsDrag, trackDrag } from "#web/rack/gestures.js";

/** What is reported of a press at 0, 0 and then these events, each `[type, x, pointerId]`. */
function reported(...events) {
  const calls = [];
  const note = (name) => (point) => calls.push(point ? `${name} ${point.x}` : name);
  const press = { pointerId: 1, clientX: 0, clientY: 0 };
  trackDrag(press, { move: note("move"), end: note("end"), rest: note("rest") });
  for (const [type, clientX, pointerId] of events) {
    dispatchEvent(Object.assign(new Event(type), { clientX, clientY: 0, pointerId }));
  }
  return calls;
}

test("an unsteady tap is not a drag", () => {
  assert.deepEqual(reported(["pointermove", 7], ["pointerup", 7]), ["rest"]);
});

test("a drag stays one when it comes back, and is over once it is let go", () => {
  const calls = reported(
    ["pointermove", 8],
    ["pointermove", 1],
    ["pointerup", 2],
    ["pointermove", 50],
  );
  assert.deepEqual(calls, ["move 8", "move 1", "end 2"]);
});

test("a second finger neither moves nor drops the tile", () => {
  const calls = reported(
    ["pointermove", 20, 1],
    ["pointermove", 90, 2],
    ["pointerup", 90, 2],
    ["pointerup", 20, 1],
  );
  assert.deepEqual(calls, ["move 20", "end 20"]);
});

for (const type of ["pointercancel", "blur", "resize"]) {
  test(`${type} calls a drag off`, () => {
    assert.deepEqual(reported(["pointermove", 20], [type], ["pointerup", 20]), ["move 20", "end"]);
  });
}

test("only the first finger or the main button starts a drag", () => {
  const presses = [
    [true, 0],
    [true, 2],
    [false, 0],
  ];
  assert.deepEqual(
    presses.map(([isPrimary, button]) => startsDrag({ isPrimary, button })),
    [true, false, false],
  );
});
