// How the rack stood before each move of this turn, so that undoing one puts every tile back.
// A past is a list of racks, oldest first.

const tilesOf = (rack) => rack.pieces.map(({ tile }) => tile);

export function holdsAll(rack, tiles) {
  const copies = (among, tile) => among.filter((other) => other === tile).length;
  return tiles.every((tile) => copies(tiles, tile) <= copies(tilesOf(rack), tile));
}

/** The past once a move has been made from this rack. */
export function noting(past, rack) {
  return [...past.filter((old) => !holdsAll(rack, tilesOf(old))), rack];
}

/** Without the racks that came after these tiles were last held. */
export function backTo(past, tiles) {
  return past.slice(0, past.map((rack) => holdsAll(rack, tiles)).lastIndexOf(true) + 1);
}
