// Where the sets lie on the 101 table. Each has a cell, by the order laid, and grows round its middle.

// Lengths are in tile widths, but for the pixels.
const LANE = 4.7;
const GAP = 0.4;
const ROW = 1.52;
const ROOMY_ROW = 1.6;
const TRAY_EDGE_PIXELS = 3;
const SMALLEST_PIXELS = 14;
const USUAL_SETS = 15;
const LANES = [2, 3, 4, 5, 6];

const best = (options, worth) => options.reduce((a, b) => (worth(b) > worth(a) ? b : a));

/**
 * `box` is `{width, height, largest}`. Gives each set's middle and tile width as `{x, y, tile}`,
 * the pairs' tray, the `spare` height above it, and the height of it all, which is more than the
 * box's if it must scroll.
 */
export function spread(sets, box) {
  const roomFor = (lanes) =>
    Math.min(box.width / (lanes * LANE), box.height / (Math.ceil(USUAL_SETS / lanes) * ROW));
  const usual = inLanes(sets, box, best(LANES, roomFor));
  if (usual.smallest >= SMALLEST_PIXELS) return usual;
  // Only a table that could no longer be read is laid out afresh.
  const others = LANES.map((lanes) => inLanes(sets, box, lanes));
  return best([usual, ...others], ({ smallest }) => smallest);
}

function inLanes(sets, { width, height, largest }, lanes) {
  const indices = (pairs) => [...sets.keys()].filter((at) => (sets[at].kind === "pair") === pairs);
  const [rows, pairs] = [chunks(indices(false), lanes), indices(true)];
  const cells = 2 * lanes + 1;
  // The tray's first cell holds its name.
  const trayRows = pairs.length ? chunks([null, ...pairs], cells) : [];
  const edges = pairs.length ? 2 * TRAY_EDGE_PIXELS : 0;
  const full = Math.min(largest, width / (lanes * LANE));
  const share = (height - edges) / (rows.length + trayRows.length);
  const pitch = Math.max(SMALLEST_PIXELS * ROW, Math.min(full * ROOMY_ROW, share));
  const tile = Math.min(full, pitch / ROW);
  const bottom = Math.max(height, pitch * (rows.length + trayRows.length) + edges);
  const places = [];
  rows.forEach((row, down) => {
    const lengths = row.map((at) => sets[at].tiles.length + GAP);
    const size = Math.min(tile, width / lengths.reduce((sum, length) => sum + length));
    const widths = lengths.map((length) => length * size);
    middles(widths, width / lanes, width).forEach((x, lane) => {
      places[row[lane]] = { x, y: (down + 0.5) * pitch, tile: size };
    });
  });
  // The tray fills from the foot, so that a new row moves no pair.
  const cell = width / cells;
  const inTray = (across, up) => ({
    x: (across + 0.5) * cell,
    y: bottom - TRAY_EDGE_PIXELS - (up + 0.5) * pitch,
    tile: Math.min(tile, cell / (2 + GAP)),
  });
  trayRows.forEach((row, up) => {
    row.forEach((at, across) => {
      if (at !== null) places[at] = inTray(across, up);
    });
  });
  const tray = pairs.length ? { height: trayRows.length * pitch + edges, cell, pitch } : null;
  const smallest = Math.min(share / ROW, ...places.map((place) => place.tile));
  const spare = bottom - (tray?.height ?? 0) - rows.length * pitch;
  return { places, tray, height: bottom, spare, smallest };
}

/** Each in the middle of its lane, but pushed aside where neighbours would touch. */
function middles(widths, lane, width) {
  const found = [];
  let edge = 0;
  widths.forEach((each, at) => {
    found[at] = Math.max((at + 0.5) * lane, edge + each / 2);
    edge = found[at] + each / 2;
  });
  edge = width;
  for (let at = widths.length - 1; at >= 0; at--) {
    found[at] = Math.min(found[at], edge - widths[at] / 2);
    edge = found[at] - widths[at] / 2;
  }
  return found;
}

function chunks(items, size) {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_none, at) => items.slice(at * size, (at + 1) * size));
}
