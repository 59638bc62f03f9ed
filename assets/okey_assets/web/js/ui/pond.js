// The scenery behind every screen, from the desktop's own drawings.

import { el, fill, picture } from "./dom.js";

// Each is a drawing, its distance from the middle, and its width, in the bank's units.
const BANK = [
  ["plane-tree", -1130, 174],
  ["cypresses", -980, 86],
  ["willow", -800, 200],
  ["plane-tree", -620, 174],
  ["cypresses", -490, 86],
  ["willow", -370, 200],
  ["village", -170, 214],
  ["bridge", 30, 150],
  ["cypresses", 160, 76],
  ["tea-house", 300, 196],
  ["plane-tree", 490, 174],
  ["cypresses", 640, 86],
  ["willow", 820, 200],
  ["plane-tree", 1060, 174],
];
// Each is a drawing, per cent across and down the water, and its width in rem.
const AFLOAT = [
  ["far-pads", 22, 7, 5],
  ["far-pads", 78, 9, 5.5],
  ["fish-1", 9, 48, 3],
  ["fish-2", 90, 62, 3],
  ["lily", 5, 22, 3.6],
  ["pad", 95, 30, 3.4],
  ["pad-dark", 20, 72, 3.8],
  ["pad", 79, 80, 4],
  ["reeds", 2, 88, 7.5],
  ["reeds", 98, 86, 7],
  ["lotus", 16, 94, 5.4],
  ["lotus", 86, 95, 4.6],
];

const drawing = (name) => picture(`/art/pond/${name}.svg`, `img.${name}`);

function placed(node, properties) {
  for (const [name, value] of Object.entries(properties)) node.style.setProperty(name, value);
  return node;
}

function bank(selector) {
  const things = BANK.map(([name, x, width]) => placed(drawing(name), { "--x": x, "--w": width }));
  return el(selector, {}, things);
}

export function drawPond(root) {
  const afloat = AFLOAT.map(([name, x, y, width]) =>
    placed(drawing(name), { left: `${x}%`, top: `${y}%`, width: `${width}rem` }),
  );
  fill(
    root,
    el(".sky", {}, ["sun", "cloud", "cloud-long", "balloon"].map(drawing), bank(".bank")),
    el(".water", {}, bank(".bank.reflected"), afloat),
  );
}
