// Where on the page each thing is that the tutor speaks of.

const SORTS = ["runs", "groups", "pairs", "colours"];
const SELECTORS = {
  stock: ".stock",
  middle: ".middle",
  indicator: ".middle > :first-child",
  okey: ".middle > :last-child",
  counter: ".counter",
  slot: ".meant-slot",
};

/** The `data-key` of the button that the tutor calls so. */
export function keyOf(name) {
  if (SORTS.includes(name)) return `sort:${name}`;
  return { undo_sort: "undo-sort", line_up: "line-up" }[name] ?? name;
}

/** Null if the rack has changed since the tutor spoke of it. */
export function pieceAt({ rack }, { kind, tile, tier, column } = {}) {
  const held = kind === "tile" ? rack.tiers[tier]?.[column] : null;
  return held && held.tile === tile ? held : null;
}

/** Whether the tutor's last word is about the table and the rack as they stand. */
export function isCurrent({ tutor, last, hand }) {
  return tutor.step === last.step && `${tutor.rows}` === `${hand.rack.rows()}`;
}

/** Null if it is not on show. */
export function nodeOf(scene, spot) {
  const node = spot && find(scene, spot);
  return node?.getClientRects().length ? node : null;
}

function find({ node, hand, rackView, board, sets }, spot) {
  const keyed = (key) => node.querySelector(`[data-key="${key}"]`);
  switch (spot.kind) {
    case "tile":
      return rackView.buttonOf(pieceAt(hand, spot));
    case "pile":
      return board.topOf(spot.seat)?.closest(".pile");
    case "set": {
      const end = typeof spot.low === "boolean" && (spot.low ? "low" : "high");
      return (end && keyed(`place:${spot.set}:${end}`)) || sets.buttonOf(spot.set);
    }
    case "button":
      return keyed(keyOf(spot.name));
    default:
      return spot.kind in SELECTORS ? node.querySelector(SELECTORS[spot.kind]) : null;
  }
}
