"""The physical tiles that stand on a rack."""

from collections.abc import Iterable
from dataclasses import dataclass

from okey.engine import Tile, Tiles


@dataclass(eq=False, slots=True)
class Piece:
    """One physical tile, which is never confused with its twin."""

    tile: Tile
    face_down: bool = False


Block = tuple[Piece, ...]
Tier = tuple[Piece | None, ...]


def tiles_of(pieces: Iterable[Piece]) -> Tiles:
    return tuple(piece.tile for piece in pieces)
