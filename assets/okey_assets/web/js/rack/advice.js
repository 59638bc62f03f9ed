// Which of the rack's pieces a hint is about. Twins look alike, but stand in different places.

import { alike } from "./likeness.js";

const FARTHEST = 10;
const FEWEST_PAIRS = 2;

/** `advised` is the piece to play, if any, and `noted` are those that are the reason. */
export function piecesMeant({ rack, okey }, sets, advice) {
  const tile = advice?.move.tile?.split("=")[0];
  const twins = rack.pieces.filter((held) => held.tile === tile);
  const reasons = together(rack, rack.pieces, advice);
  const friends = rack
    .blocks()
    .flatMap((block) => block.slice(1).map((held, at) => [block[at], held]))
    .filter((two) => alike(two, okey))
    .flat();
  const ties = (held) =>
    4 * sets.flat().includes(held) + 2 * reasons.includes(held) + friends.includes(held);
  const [advised] = twins.sort((one, other) => ties(one) - ties(other));
  const rest = rack.pieces.filter((held) => held !== advised);
  return { advised, noted: together(rack, rest, advice) };
}

/** Whether each of the sets that a hint counts is one of those that are marked on the rack. */
export function standOnTheRack(counted, sets) {
  const spelt = (tiles) => [...tiles].sort().join();
  const standing = sets.map((block) => spelt(block.map(({ tile }) => tile)));
  return counted.every((tiles) => {
    const at = standing.indexOf(spelt(tiles));
    return at >= 0 && standing.splice(at, 1);
  });
}

/** The set that a piece stands in, or its pair if the rack stands in pairs. */
export function setBrokenBy(sets, held) {
  const home = sets.find((block) => block.includes(held));
  const pairs = sets.filter((block) => block.length === 2).length;
  const inPairs = pairs >= FEWEST_PAIRS && 4 * pairs > sets.flat().length;
  return home && (home.length > 2 || inPairs) ? home : null;
}

function together(rack, pieces, advice) {
  const found = [];
  for (const tiles of advice?.together ?? []) {
    const free = pieces.filter((held) => !found.includes(held));
    const [nearest] = ways(free, tiles).sort((a, b) => scattering(rack, a) - scattering(rack, b));
    found.push(...(nearest ?? []));
  }
  return found;
}

function ways(pieces, [tile, ...others]) {
  if (!tile) return [[]];
  return pieces
    .filter((held) => held.tile === tile)
    .flatMap((held) => {
      const rest = pieces.filter((other) => other !== held);
      return ways(rest, others).map((way) => [held, ...way]);
    });
}

function scattering(rack, pieces) {
  const slots = pieces.map((held) => rack.slotOf(held));
  const places = slots.map(({ tier, column }) => 100 * tier + column).sort((a, b) => a - b);
  return places
    .slice(1)
    .reduce((sum, place, at) => sum + Math.min(FARTHEST, place - places[at]), 0);
}
