// Which tiles look as if they belong together. It decides where gaps go, and never what counts.
// It must act as okey/play/likeness.py does.

const MOST_IN_A_GROUP = 4;
const numberOf = (face) => Number(face.slice(1));

/** Whether they are twins, one number in different colours, or one colour counting along. */
export function alike(pieces, okey) {
  const faces = pieces.map(({ tile }) => (tile === okey ? null : tile === "F" ? okey : tile));
  const known = faces.filter(Boolean);
  const colours = new Set(known.map((face) => face[0])).size;
  if (new Set(known.map(numberOf)).size <= 1) {
    const inAGroup = colours === known.length && faces.length <= MOST_IN_A_GROUP;
    if (inAGroup || faces.length === 2) return true;
  }
  return colours === 1 && (countsUp(faces) || countsUp([...faces].reverse()));
}

/** Whether they are twins, or any tile with an okey. */
export function isPair(pieces, okey) {
  const tiles = pieces.map(({ tile }) => tile);
  return tiles.length === 2 && (tiles[0] === tiles[1] || tiles.includes(okey));
}

function countsUp(faces) {
  for (let first = 0; first + faces.length < 15; first++) {
    if (faces.every((face, at) => !face || numberOf(face) === ((first + at) % 13) + 1)) return true;
  }
  return false;
}
