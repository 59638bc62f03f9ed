"""The short runs and groups that a rack might grow into, as packed collections of faces."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from okey.engine import Colour, Tile
from okey.solver.counts import UNITS


class Outline(NamedTuple):
    points: int
    faces: int


@cache
def outlines(run_12_13_1: bool) -> list[Outline]:
    """Highest first. Longer runs split into runs of three to five."""
    top = 14 if run_12_13_1 else 13
    runs = [
        [Tile.of(colour, low + step) for step in range(length)]
        for length in (3, 4, 5)
        for colour in Colour
        for low in range(1, top + 2 - length)
    ]
    groups = [
        [Tile.of(colour, number) for colour in colours]
        for number in range(1, 14)
        for colours in (*combinations(Colour, 3), tuple(Colour))
    ]
    found = [
        Outline(sum(face.number for face in faces), sum(UNITS[face] for face in faces))
        for faces in runs + groups
    ]
    return sorted(found, reverse=True)


def places(faces: int) -> Iterator[int]:
    """The index of each face in a collection."""
    while faces:
        lowest = faces & -faces
        yield lowest.bit_length() >> 1
        faces -= lowest


@cache
def threes_with(face: Tile, run_12_13_1: bool) -> list[Outline]:
    return [o for o in outlines(run_12_13_1) if o.faces & UNITS[face] and o.faces.bit_count() == 3]
