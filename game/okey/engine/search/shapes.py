"""Every set and pair that can be made from a rack."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from okey.engine.search.packing import OKEY, UNITS, unit
from okey.engine.table_sets import Placed, Placeds, SetKind
from okey.engine.tiles import Colour, Tile, Tiles, plays_as

MOST_LAID = 21
LONGEST_RUN = 14


class Shape(NamedTuple):
    """A set or a pair, whichever tile is the okey."""

    kind: SetKind
    faces: Tiles
    wild: tuple[int, ...]
    """The positions of its okeys."""
    needs: int
    points: int

    @property
    def merit(self) -> int:
        return self.points

    def placed(self, okey: Tile) -> Placeds:
        return tuple(
            Placed(okey if at in self.wild else Tile.F if face is okey else face, face)
            for at, face in enumerate(self.faces)
        )


def set_shapes(
    tiles: Sequence[Tile], okey: Tile, run_12_13_1: bool, longest: int = LONGEST_RUN
) -> Iterator[Shape]:
    """Each run and group, with each choice of okeys, but one colouring of a group's okeys."""
    held = 0
    for tile in tiles:
        if tile is not okey:
            held |= UNITS[plays_as(tile, okey)]
    okeys = tiles.count(okey)
    for kind, faces, bits in outlines(run_12_13_1, longest):
        lacking = bits & ~held
        if lacking.bit_count() <= okeys:
            yield from _fillings(kind, faces, lacking, okeys)


def pair_shapes(tiles: Sequence[Tile], okey: Tile) -> Iterator[Shape]:
    """Each pair. As a piece of an opening, a pair is one point."""
    okeys = tiles.count(okey)
    for tile, copies in sorted(Counter(tiles).items()):
        face, own = plays_as(tile, okey), unit(tile, okey)
        if copies == 2:
            yield Shape("pair", (face, face), (0, 1) if tile is okey else (), 2 * own, 1)
        if okeys and tile is not okey:
            yield Shape("pair", (face, face), (1,), own + OKEY, 1)


def pair_count(tiles: Sequence[Tile], okey: Tile) -> int:
    copies = Counter(tile for tile in tiles if tile is not okey)
    twins = sum(count == 2 for count in copies.values())
    okeys = tiles.count(okey)
    return twins + min(okeys, (okeys + len(copies) - twins) // 2)


@cache
def outlines(run_12_13_1: bool, longest: int) -> list[tuple[SetKind, Tiles, int]]:
    top = 14 if run_12_13_1 else 13
    found: list[tuple[SetKind, Tiles]] = [
        ("run", tuple(Tile.of(colour, low + step) for step in range(length)))
        for length in range(3, longest + 1)
        for colour in Colour
        for low in range(1, top + 2 - length)
    ]
    found += [
        ("group", tuple(Tile.of(colour, number) for colour in colours))
        for size in range(3, min(4, longest) + 1)
        for number in range(1, 14)
        for colours in combinations(Colour, size)
    ]
    return [(kind, faces, sum({UNITS[face] for face in faces})) for kind, faces in found]


@lru_cache(maxsize=8192)
def _fillings(kind: SetKind, faces: Tiles, lacking: int, okeys: int) -> tuple[Shape, ...]:
    """The outline with okeys for the faces that the rack lacks, and for any others."""
    gaps = [at for at, face in enumerate(faces) if UNITS[face] & lacking]
    others = [at for at in range(len(faces)) if at not in gaps]
    points = sum(face.number for face in faces)
    shapes = []
    for spare in range(okeys - len(gaps) + 1):
        for chosen in combinations(others, spare):
            wild = tuple(sorted([*gaps, *chosen]))
            real = [face for at, face in enumerate(faces) if at not in wild]
            if kind == "group" and not _first_colouring(real, [faces[at] for at in wild]):
                continue
            needs = sum(UNITS[face] for face in real) + OKEY * len(wild)
            shapes.append(Shape(kind, faces, wild, needs, points))
    return tuple(shapes)


def _first_colouring(real: list[Tile], wild: list[Tile]) -> bool:
    column = (Tile.of(colour, real[0].number) for colour in Colour)
    return wild == [face for face in column if face not in real][: len(wild)]
