// Which control an arrow leads to, by where things stand on the page.

import { least } from "../numbers.js";

export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** How many pixels of distance one pixel off to the side is worth. */
const ASIDE = 3;

const middle = ([low, high]) => (low + high) / 2;
const gap = (one, other) => Math.max(0, other[0] - one[1], one[0] - other[1]);

/** The node's extent along the way, which grows in that direction, and across it. */
function extents(node, way) {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  const [wide, tall] = [
    [left, right],
    [top, bottom],
  ];
  const [along, across] = way.x ? [wide, tall] : [tall, wide];
  return { along: way.x + way.y > 0 ? along : [-along[1], -along[0]], across };
}

/** The nearest of `nodes` that lies that way, if any does. */
export function towards(way, from, nodes) {
  const own = extents(from, way);
  const ahead = nodes
    .map((node) => ({ node, ...extents(node, way) }))
    .filter(({ along }) => along[0] > middle(own.along) && middle(along) > own.along[1]);
  const cost = ({ along, across }) => [
    Math.round(gap(own.along, along) + ASIDE * gap(own.across, across)),
    Math.abs(middle(across) - middle(own.across)),
  ];
  return ahead.length ? least(ahead, cost).node : undefined;
}

/** Row by row, and each row from the left. */
export function inReadingOrder(nodes) {
  const boxes = nodes.map((node) => ({ node, box: node.getBoundingClientRect() }));
  const rows = [];
  for (const each of boxes.sort((a, b) => a.box.top - b.box.top)) {
    const row = rows.find(([{ box }]) => middle([each.box.top, each.box.bottom]) < box.bottom);
    if (row) row.push(each);
    else rows.push([each]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.box.left - b.box.left)).map(({ node }) => node);
}
