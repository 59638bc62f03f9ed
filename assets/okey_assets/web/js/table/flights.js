// Things in the air over the table. The table is already right underneath them.

import { centreOf, el, picture, reducedMotion, translation } from "../ui/dom.js";
import { tileArt } from "../ui/tile.js";

const FLIGHT_MS = 380;

/** Something over the table, to be placed by its middle with a `translation`. */
function sprite(content, width) {
  const node = el(".loose", { "--tile": `${width}px` }, content);
  return document.getElementById("air").appendChild(node);
}

export const ghost = (tile, okey, width) => sprite(tileArt(tile, okey), width);

/** Arc from a point to a node. With `lands`, the node stays unseen until the flight ends. */
export async function fly(content, from, node, { lands = true, delay = 0, ms = FLIGHT_MS } = {}) {
  if (reducedMotion() || document.hidden || !node || !from) return;
  const to = centreOf(node);
  const width = lands ? to.width : from.width;
  const flier = sprite(content, width);
  const rise = Math.min(40, Math.hypot(to.x - from.x, to.y - from.y) / 5);
  const peak = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - rise };
  const frames = {
    transform: [
      `${translation(from)} scale(${from.width / width})`,
      `${translation(peak)} scale(1.15)`,
      `${translation(to)} scale(${lands ? 1 : 0.5})`,
    ],
  };
  const timing = { duration: ms, delay, easing: "ease-in-out", fill: "both" };
  const hiding = lands && node.animate({ opacity: [0, 0] }, timing);
  await flier.animate(frames, timing).finished;
  if (hiding) hiding.cancel();
  flier.remove();
}

/** Points that rise from a score and fade. */
export async function floatUp(points, node) {
  const { x, y } = centreOf(node);
  const flier = sprite(points, 0);
  const transform = [24, reducedMotion() ? 24 : -6].map((down) => translation({ x, y: y + down }));
  await flier.animate({ transform, opacity: [1, 1, 1, 0] }, 1600).finished;
  flier.remove();
}

export function celebrate(drawing) {
  if (reducedMotion()) return;
  for (let count = 0; count < 12; count++) {
    const flier = sprite(picture(`/art/table/${drawing}.svg`), 26);
    const [x, y] = [Math.random() * innerWidth, Math.random() * innerHeight * 0.7];
    const path = [
      { x: innerWidth / 2, y: innerHeight / 2 },
      { x, y },
      { x, y: y + 90 },
    ];
    const spin = 180 * Math.random();
    const frames = {
      transform: path.map((point, at) => `${translation(point)} rotate(${at * spin}deg)`),
      opacity: [1, 1, 0],
    };
    flier.animate(frames, { duration: 1500, easing: "ease-out" }).onfinish = () => flier.remove();
  }
}
