"""Which tiles look as if they belong together. It decides where gaps go, and never what counts."""

from collections.abc import Sequence

from okey.engine import Tile

_MOST_IN_A_GROUP = 4


def alike(tiles: Sequence[Tile], okey: Tile | None) -> bool:
    """Whether they are twins, one number in different colours, or one colour counting along."""
    faces = [None if tile is okey else okey if tile is Tile.F else tile for tile in tiles]
    known = [face for face in faces if face]
    colours = {face.colour for face in known}
    if len({face.number for face in known}) <= 1:
        in_a_group = len(colours) == len(known) and len(faces) <= _MOST_IN_A_GROUP
        if in_a_group or len(faces) == 2:
            return True
    return len(colours) == 1 and (_counts_up(faces) or _counts_up(faces[::-1]))


def _counts_up(faces: Sequence[Tile | None]) -> bool:
    return any(
        all(not face or face.number == at % 13 + 1 for at, face in enumerate(faces, first))
        for first in range(15 - len(faces))
    )
