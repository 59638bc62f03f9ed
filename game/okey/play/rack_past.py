"""How a rack stood before each move of this turn, so that undoing one puts every tile back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from types import MappingProxyType

from okey.engine import Tile
from okey.play.rack import Rack

Past = tuple[Rack, ...]
"""Oldest first. A rack is left out if it is just the one before it, less some tiles."""
NO_PASTS: Mapping[int, Past] = MappingProxyType({})


def noting(past: Past, rack: Rack) -> Past:
    """The past once a move has been made from this rack."""
    known = recalled(past, rack.tiles)
    if known and known.rows() == rack.rows():
        return past
    return (*(old for old in past if Counter(old.tiles) != Counter(rack.tiles)), rack)


def recalled(past: Past, tiles: Sequence[Tile]) -> Rack | None:
    """How these tiles stood when the rack last held them all."""
    past = back_to(past, tiles)
    return past[-1].holding(tiles) if past else None


def back_to(past: Past, tiles: Sequence[Tile]) -> Past:
    """Without the racks that came after these tiles were last held."""
    while past and not Counter(tiles) <= Counter(past[-1].tiles):
        past = past[:-1]
    return past
