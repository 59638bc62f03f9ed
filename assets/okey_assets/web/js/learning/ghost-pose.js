// How the ghost hand stands at each moment of a press or a drag, which it acts out over and over.

import { clamp } from "../numbers.js";

const [ARRIVED, PRESSED, THERE, LANDED] = [0.55, 1, 2.3, 2.85];
const [FADE_SECONDS, REST_SECONDS] = [0.35, 1.6];

const between = (time, from, to) => clamp((time - from) / (to - from), 0, 1);
const smooth = (share) => share * share * (3 - 2 * share);

/** With reduced motion it stands on the thing, and the ghost of the tile lies where that goes. */
export const STILL = { alpha: 1, near: 1, along: 0, down: true, ring: 0.15, tile: 1 };

/**
 * `way` is "press", "drag" or "presses". In the answer `near` is how far it has come to the thing,
 * `along` how far it and `tile` have gone to the drop, and `ring` how far a press has spread.
 */
export function poseAt(seconds, way) {
  const leaves = way === "press" ? PRESSED + 0.3 : LANDED;
  const time = seconds % (leaves + FADE_SECONDS + REST_SECONDS);
  const pressing = time >= ARRIVED && time < PRESSED;
  const pose = {
    alpha: between(time, 0, 0.25) - between(time, leaves, leaves + FADE_SECONDS),
    near: smooth(between(time, 0, ARRIVED)),
    along: 0,
    down: pressing && time < PRESSED - 0.15,
    ring: pressing ? between(time, ARRIVED, PRESSED) : null,
    tile: null,
  };
  if (way === "press" || time < ARRIVED) return pose;
  pose.along = smooth(between(time, PRESSED, THERE));
  if (time >= THERE) pose.ring = between(time, THERE, LANDED);
  if (way === "drag") return { ...pose, tile: pose.along, down: time < THERE + 0.1 };
  const there = time >= THERE;
  return { ...pose, tile: there ? 1 : null, down: pose.down || (there && time < THERE + 0.3) };
}

/** From below, from the left, from the right and from above: the best first. */
const SIDES = [
  { x: 0, y: 1, turn: 0 },
  { x: -1, y: 0, turn: 90 },
  { x: 1, y: 0, turn: -90 },
  { x: 0, y: -1, turn: 180 },
];

/** The side of `box` on which something this large stays on the `page` and hides least. */
export function clearSide(box, size, page, others) {
  const shared = (a, b) =>
    Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
    Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const cost = ({ x, y }) => {
    const left = (box.left + box.right + x * (box.right - box.left + size) - size) / 2;
    const top = (box.top + box.bottom + y * (box.bottom - box.top + size) - size) / 2;
    const room = { left, top, right: left + size, bottom: top + size };
    const hidden = others.reduce((sum, other) => sum + shared(room, other), 0);
    const share = (hidden + 2 * (size * size - shared(room, page))) / (size * size);
    // A press from above lands on a tile's numeral.
    return Math.round(8 * share) + (y < 0 ? 4 : 0);
  };
  return SIDES.reduce((best, side) => (cost(side) < cost(best) ? side : best));
}
