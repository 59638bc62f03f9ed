"""Tiles packed into one integer, two bits a face, so that a set leaves a rack by subtraction.

Okeys are left out, and a false joker is counted as the face that it plays as.
"""

from collections.abc import Iterable
from functools import lru_cache

from okey.engine.tiles import FACES, Tile, Tiles

COLOUR_BITS = 26
ONE_COLOUR = (1 << COLOUR_BITS) - 1
UNITS = tuple(1 << 2 * face for face in range(52))
EVERY_FACE = sum(UNITS)
"""The low bit of every count. A collection of faces is a subset of these bits."""


def pack(tiles: Iterable[Tile], okey: Tile) -> tuple[int, int]:
    """The packed counts, and the number of okeys."""
    counts = okeys = 0
    false_joker = Tile.F
    for tile in tiles:
        if tile is okey:
            okeys += 1
        else:
            counts += UNITS[okey if tile is false_joker else tile]
    return counts, okeys


def held(counts: int) -> int:
    return (counts | counts >> 1) & EVERY_FACE


def held_twice(counts: int) -> int:
    return counts >> 1 & EVERY_FACE


def by_colour(counts: int) -> tuple[int, int, int, int]:
    return counts & ONE_COLOUR, counts >> 26 & ONE_COLOUR, counts >> 52 & ONE_COLOUR, counts >> 78


def unpack_faces(faces: int) -> Tiles:
    """A collection of faces as tiles, in rising order."""
    red, yellow, blue, black = by_colour(faces)
    return _faces(0, red) + _faces(1, yellow) + _faces(2, blue) + _faces(3, black)


@lru_cache(maxsize=4096)
def _faces(colour: int, faces: int) -> Tiles:
    return tuple([FACES[13 * colour + at] for at in range(13) if faces & UNITS[at]])
