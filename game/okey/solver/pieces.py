"""Okey 101: each thing that rack tiles can become on the table, for the search to choose among."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from okey.engine import Placed, Rules, TableSet, Tile
from okey.engine.okey101.charges import OKEY_ON_RACK
from okey.engine.okey101.table_moves import Turn, room_at
from okey.engine.search.packing import FIRST_PLACE, OKEY, UNITS
from okey.engine.search.shapes import Shape
from okey.engine.table_sets import Placeds, SetKind, extended, wanted
from okey.engine.tiles import plays_as

OWN_OKEY = FIRST_PLACE
"""In a supply, the right to put an okey in the opening move. One won after it comes too late."""
HELD_BACK = FIRST_PLACE << 3
"""In a supply, what only a piece with a tile outside the opening move can use."""
_FIRST_END = FIRST_PLACE << 6

_PER_TILE = 512
_PER_POINT = 32 * _PER_TILE


class Piece(NamedTuple):
    """A set or pair to lay, or tiles to add one after another at one end of a set."""

    needs: int
    points: int
    """What it counts in the opening move. With none, it waits until after that move."""
    merit: int
    """What it takes off the rack's score; then its tiles, and then its points."""
    kind: SetKind
    laid: Placeds
    added: Placeds = ()
    onto: int | None = None
    """The set that `added` goes to, if it is not the one just laid."""

    @property
    def tiles(self) -> Placeds:
        return self.laid + self.added

    def made(self, turn: Turn) -> TableSet:
        """The set as this piece leaves it."""
        new = TableSet(turn.seat, self.kind, self.laid)
        table_set = new if self.onto is None else turn.sets[self.onto]
        for placed in self.added:
            table_set = extended(table_set, placed, turn.okey)[0]
        return table_set


def to_lay(shape: Shape, okey: Tile, *, counts: bool = True) -> Piece:
    tiles, points = shape.placed(okey), shape.points * counts
    return Piece(shape.needs, points, _merit(tiles, okey) + points, shape.kind, tiles)


def in_stages(shape: Shape, okey: Tile, rules: Rules, *, counts: bool) -> Iterator[Piece]:
    """Each way to lay a part of the set, and then add the rest to it."""
    tiles = shape.placed(okey)
    merit = _merit(tiles, okey)
    for laid, added in _stages(shape.kind, tiles, rules.add_limit or len(tiles)):
        points = sum(placed.face.number for placed in laid) * counts
        yield Piece(shape.needs, points, merit + points, shape.kind, laid, added)


def to_add(turn: Turn) -> tuple[list[Piece], int]:
    """Every addition that the rack could make, and the supply of places that they compete for."""
    held = {plays_as(tile, turn.okey): tile for tile in turn.rack if tile is not turn.okey}
    okeys = turn.rack.count(turn.okey)
    pieces, places, place = [], 0, _FIRST_END
    for index, table_set in enumerate(turn.sets):
        for end in _ends(turn, index):
            found = [
                Piece(needs + place, 0, _merit(tiles, turn.okey), table_set.kind, (), tiles, index)
                for faces in end
                for needs, tiles in _chains(faces, held, okeys, turn.okey)
            ]
            if found:
                pieces += found
                places, place = places + place, place << 3
    return pieces, places


def in_order(pieces: Sequence[Piece], turn: Turn) -> list[Piece]:
    """First those that put a 1 after a 13, which is not possible once the run starts at 2."""

    def passes_13(piece: Piece) -> bool:
        if piece.onto is None or piece.kind != "run" or piece.added[-1].face.number != 1:
            return False
        return piece.added[0].face.number != turn.sets[piece.onto].tiles[0].face.number - 1

    return sorted(pieces, key=passes_13, reverse=True)


def okeys_in(tiles: Placeds, okey: Tile) -> int:
    return sum(placed.tile is okey for placed in tiles)


def _stages(kind: SetKind, tiles: Placeds, limit: int) -> Iterator[tuple[Placeds, Placeds]]:
    if kind == "group" and len(tiles) == 4:
        for at, last in enumerate(tiles):
            yield tiles[:at] + tiles[at + 1 :], (last,)
    elif kind == "run":
        for start, end in combinations(range(len(tiles) + 1), 2):
            if 3 <= end - start < len(tiles) and max(start, len(tiles) - end) <= limit:
                yield tiles[start:end], tiles[end:] + tiles[:start][::-1]


def _ends(turn: Turn, index: int) -> list[list[Sequence[Tile]]]:
    """For each place to add at, the lines of faces that can go there."""
    table_set, wraps = turn.sets[index], turn.rules.run_12_13_1
    if table_set.kind != "run":
        return [[(face,) for face in wanted(table_set, turn.okey, wraps)]]
    first = table_set.tiles[0].face
    below, above = room_at(turn, (index, "low")), room_at(turn, (index, "high"))
    # A 1 that fits both ends goes at the low end, even if the limit has closed that end.
    top = 14 if wraps and (first.number, below) != (2, 0) else 13
    down, up = range(first.number - 1, 0, -1), range(first.number + len(table_set.tiles), top + 1)
    return [[[Tile.of(first.colour, n) for n in numbers]] for numbers in (down[:below], up[:above])]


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
