// Where the sets lie on the 101 table. Each has a cell, by the order laid, and grows round its middle.

// Lengths are in tile widths, but for the pixels.
const LANE = 4.7;
const GAP = 0.4;
const ROW = 1.52;
const ROOMY_ROW = 1.6;
const TRAY_EDGE_PIXELS = 3;
const SMALLEST_PIXELS = 14;
const EASY_PIXELS = 17;
/** Of the largest tile, for a big screen that is read from further off. */
const EASY_SHARE = 0.55;
const USUAL_SETS = 15;
const LANES = [2, 3, 4, 5, 6];
const TRAY_NAME_PIXELS = 42;

const best = (options, worth) => options.reduce((a, b) => (worth(b) > worth(a) ? b : a));
const indices = (sets, pairs) =>
  [...sets.keys()].filter((at) => (sets[at].kind === "pair") === pairs);

/**
 * `box` is `{width, height, largest}`, with the `usual` height if a message has taken some of it:
 * sets then shrink, but keep their rows. Gives each set's middle and tile width as `{x, y, tile}`,
 * the pairs' tray, the `spare` height above it, and the height of it all, which is more than the
 * box's if it must scroll.
 */
export function spread(sets, box) {
  const { width, height, usual = height, largest } = box;
  const smallest = (plan) => laidOut(sets, plan, { ...box, height: usual }).smallest;
  const roomFor = (lanes) =>
    Math.min(width / (lanes * LANE), usual / (Math.ceil(USUAL_SETS / lanes) * ROW));
  const plan = inLanes(sets, width, best(LANES, roomFor));
  const easy = Math.min(Math.max(EASY_PIXELS, EASY_SHARE * largest), plan.tile);
  if (smallest(plan) >= easy && plan.tile >= SMALLEST_PIXELS) return laidOut(sets, plan, box);
  // Only a table that would be hard to read is laid out afresh.
  const plans = [];
  for (let tile = SMALLEST_PIXELS; tile <= largest; tile++) plans.push(closeUp(sets, width, tile));
  const readable = [...LANES.map((lanes) => inLanes(sets, width, lanes)), ...plans].filter(
    (each) => smallest(each) >= SMALLEST_PIXELS,
  );
  return laidOut(sets, readable.length ? best(readable, smallest) : plans[0], box);
}

function inLanes(sets, width, lanes) {
  const rows = chunks(indices(sets, false), lanes);
  return { rows, lanes, cells: 2 * lanes + 1, tile: width / (lanes * LANE) };
}

/** With no lanes: each set lies in the first row that has room for it. */
function closeUp(sets, width, tile) {
  const rows = [];
  const length = (row) => row.reduce((sum, at) => sum + sets[at].tiles.length + GAP, 0);
  for (const at of indices(sets, false)) {
    const roomy = rows.find((row) => length([...row, at]) * tile <= width);
    if (roomy) roomy.push(at);
    else rows.push([at]);
  }
  return { rows, cells: Math.max(1, Math.floor(width / ((2 + GAP) * tile))), tile };
}

function laidOut(sets, { rows, lanes, cells, tile: widest }, { width, height, largest }) {
  const pairs = indices(sets, true);
  const cell = width / cells;
  // The tray's first cells hold its name.
  const name = Array(Math.ceil(TRAY_NAME_PIXELS / cell)).fill(null);
  const trayRows = pairs.length ? chunks([...name, ...pairs], cells) : [];
  const edges = pairs.length ? 2 * TRAY_EDGE_PIXELS : 0;
  const full = Math.min(largest, widest);
  const share = (height - edges) / (rows.length + trayRows.length);
  const pitch = Math.max(SMALLEST_PIXELS * ROW, Math.min(full * ROOMY_ROW, share));
  const tile = Math.min(full, pitch / ROW);
  const bottom = Math.max(height, pitch * (rows.length + trayRows.length) + edges);
  const places = [];
  rows.forEach((row, down) => {
    const lengths = row.map((at) => sets[at].tiles.length + GAP);
    const size = Math.min(tile, width / lengths.reduce((sum, length) => sum + length));
    const widths = lengths.map((length) => length * size);
    middles(widths, width / (lanes ?? row.length), width).forEach((x, lane) => {
      places[row[lane]] = { x, y: (down + 0.5) * pitch, tile: size };
    });
  });
  // The tray fills from the foot, so that a new row moves no pair.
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
  const trayHeight = trayRows.length * pitch + edges;
  const tray = pairs.length ? { height: trayHeight, cell: name.length * cell, pitch } : null;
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
