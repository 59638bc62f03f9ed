"""Okey 101: each thing that rack tiles can become on the table, for the search to choose among."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from okey.engine import Add, Lay, Placed, Tile
from okey.engine.okey101.charges import OKEY_ON_RACK
from okey.engine.okey101.table_moves import Turn, room_at
from okey.engine.search.packing import FIRST_PLACE, OKEY, UNITS
from okey.engine.search.shapes import Shape
from okey.engine.table_sets import Placeds, wanted
from okey.engine.tiles import plays_as

_PER_TILE = 512
_PER_POINT = 32 * _PER_TILE


class Piece(NamedTuple):
    """A set or pair to lay, or tiles to add one after another at one end of a set."""

    needs: int
    points: int
    merit: int
    """What it takes off the rack's score; then its tiles, and then its points."""
    tiles: Placeds
    onto: int | None = None


def to_lay(shape: Shape, okey: Tile) -> Piece:
    tiles = shape.placed(okey)
    return Piece(shape.needs, shape.points, _merit(tiles, okey) + shape.points, tiles)


def to_add(turn: Turn) -> tuple[list[Piece], int]:
    """Every addition that the rack could make, and the supply of places that they compete for."""
    held = {plays_as(tile, turn.okey): tile for tile in turn.rack if tile is not turn.okey}
    okeys = turn.rack.count(turn.okey)
    pieces, places, place = [], 0, FIRST_PLACE
    for index in range(len(turn.sets)):
        for end in _ends(index, turn):
            found = [
                Piece(needs + place, 0, _merit(tiles, turn.okey), tiles, index)
                for faces in end
                for needs, tiles in _chains(faces, held, okeys, turn.okey)
            ]
            if found:
                pieces += found
                places, place = places + place, place << 3
    return pieces, places


def core_of(tiles: Placeds, okey: Tile) -> int | None:
    """Where three tiles in a row hold only one okey, so that a set can start from them."""
    threes = (tiles[at : at + 3] for at in range(len(tiles) - 2))
    counts = [sum(placed.tile is okey for placed in three) for three in threes]
    return counts.index(1) if 1 in counts else None


def one_okey_at_a_time(tiles: Placeds, index: int, okey: Tile) -> list[Lay | Add]:
    """Build a set with two okeys, which will have this index, without ever holding both."""
    at = core_of(tiles, okey)
    assert at is not None
    rest = (*reversed(tiles[:at]), *tiles[at + 3 :])
    return [Lay((tiles[at : at + 3],)), *(Add(index, placed) for placed in rest)]


def _ends(index: int, turn: Turn) -> list[list[Sequence[Tile]]]:
    """For each place to add at, the lines of faces that can go there."""
    table_set = turn.sets[index]
    first = table_set.tiles[0].face
    if table_set.kind != "run":
        return [[(face,) for face in wanted(table_set, turn.okey, turn.rules.run_12_13_1)]]
    low, high = room_at(turn, (index, "low")), room_at(turn, (index, "high"))
    top = 14 if turn.rules.run_12_13_1 and (low is None or first.number > 3) else 13
    down, up = range(first.number - 1, 0, -1), range(first.number + len(table_set.tiles), top + 1)
    return [
        [[Tile.of(first.colour, number) for number in numbers]]
        for numbers in (down[:low], up[:high])
    ]


def _chains(
    faces: Sequence[Tile], held: dict[Tile, Tile], okeys: int, okey: Tile
) -> Iterator[tuple[int, Placeds]]:
    """Each way to make the first so many of the faces, with what it needs."""
    if not faces:
        return
    face = faces[0]
    firsts = [(UNITS[face], held[face])] if face in held else []
    for own, tile in firsts + [(OKEY, okey)] * bool(okeys):
        placed = Placed(tile, face)
        yield own, (placed,)
        for needs, rest in _chains(faces[1:], held, okeys - (tile is okey), okey):
            yield own + needs, (placed, *rest)


def _merit(tiles: Placeds, okey: Tile) -> int:
    points = sum([OKEY_ON_RACK if p.tile is okey else p.face % 13 + 1 for p in tiles])
    return _PER_POINT * points + _PER_TILE * len(tiles)
