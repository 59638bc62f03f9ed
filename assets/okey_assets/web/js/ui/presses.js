// A press happens once, and only to what the player saw under their finger.
//
// The second tap of a double tap presses nothing, unless it is on another control that stood there
// when the first was made, or on one that is meant to be tapped again: a text field, or anything
// inside `[data-repeats]`. Only the events' own times count, so a busy phone changes nothing.

export const BETWEEN_TAPS_MS = 400;
const NEAR_PIXELS = 32;
const SLIP_PIXELS = 6;
const AROUND = [-1, -0.5, 0, 0.5, 1].map((share) => share * NEAR_PIXELS);
const CONTROL = "button, a, label, input, select, textarea, [data-key]";
const REPEATS = "input, textarea, [data-repeats]";

const readyAt = new WeakMap();
/** The last press that counted: what it was `on`, what it `saw` round it, and its `taps`. */
let counted = null;
/** The press whose click is still to come. */
let pending = null;
/** Where and when the last tap ended. */
let lifted = null;
/** Where a finger or the mouse last let go, unless a key has been pressed since. */
let letGo = null;

export function guardPresses() {
  const on = (type, listener) => addEventListener(type, listener, { capture: true });
  on("pointerdown", press);
  on("pointerup", lift);
  on("pointercancel", () => {
    lifted = null;
  });
  // Otherwise it would move the focus, or bring up the keyboard.
  on("mousedown", (event) => pending?.stray && event.preventDefault());
  on("click", click);
  on("keydown", (event) => {
    letGo = null;
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/** For something that comes up unasked: a finger that was already on its way does not press it. */
export function justAppeared(node, ms = BETWEEN_TAPS_MS) {
  const ready = performance.now() + ms;
  readyAt.set(node, ready);
  node.classList.add("settling");
  setTimeout(() => readyAt.get(node) === ready && node.classList.remove("settling"), ms);
}

/** How many quick taps on one control this click ends. */
export function tapsInARow(event) {
  return (event.detail && counted?.taps) || 1;
}

export const lastPressed = () => letGo;

function press(event) {
  const [target, point] = [event.target, pointOf(event)];
  const on = identity(target);
  const again =
    counted !== null &&
    lifted !== null &&
    event.timeStamp - lifted.at < BETWEEN_TAPS_MS &&
    isNear(lifted, point);
  const same = again && on === counted.on;
  const meant = !again || (stoodAt(point, on) && (!same || target.closest(REPEATS)));
  pending = { target, ...point, stray: !meant || isTooNew(target, event.timeStamp) };
  if (!pending.stray) {
    counted = { on, saw: around(target, point), taps: same ? counted.taps + 1 : 1 };
    return;
  }
  // The rest of a run of taps that began too early is too early as well.
  if (!again) counted = { on: null, saw: new Map(), taps: 0 };
  event.stopImmediatePropagation();
}

function lift(event) {
  letGo = pointOf(event);
  lifted = pending && isNear(pending, letGo) ? { ...letGo, at: event.timeStamp } : null;
}

function click(event) {
  const made = pending;
  // A click from the keyboard or a screen reader has no count.
  if (!event.detail) {
    if (!event.isTrusted || !isTooNew(event.target, event.timeStamp)) return;
  } else {
    pending = null;
    if (!made || (!made.stray && wasPressed(event.target, made))) return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A browser gives the click to whatever is there when the finger lifts, or to a control nearby. */
function wasPressed(target, made) {
  const [control, on] = [target.closest(CONTROL), identity(target)];
  if (!control || on === counted.on) return true;
  const covered = stoodAt(made, on, 0) && !made.target.contains(control);
  return counted.saw.has(on) && !covered;
}

/** A control that has been drawn afresh is still the same control. */
function identity(target) {
  const control = target.closest(CONTROL) ?? target;
  const key = control.getAttribute("data-key");
  return key ? `${control.closest(".panel")?.getAttribute("aria-label")} ${key}` : control;
}

/** The box of each thing that can be reached near this point. */
function around(target, { x, y }) {
  const hits = AROUND.flatMap((dx) =>
    AROUND.map((dy) => document.elementFromPoint(x + dx, y + dy)),
  );
  const found = [...new Set([target, ...hits])].filter(Boolean);
  return new Map(
    found.map((hit) => [identity(hit), (hit.closest(CONTROL) ?? hit).getBoundingClientRect()]),
  );
}

function stoodAt({ x, y }, on, slip = SLIP_PIXELS) {
  const box = counted.saw.get(on);
  if (!box) return false;
  return (
    x >= box.left - slip && x <= box.right + slip && y >= box.top - slip && y <= box.bottom + slip
  );
}

function isTooNew(node, time) {
  return Boolean(node) && (time < (readyAt.get(node) ?? 0) || isTooNew(node.parentNode, time));
}

const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
const isNear = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) <= NEAR_PIXELS;
