"""What the tiles of one colour can give towards a finish, for each share of its 14 places.

A gap is a place in a set that the rack has no tile for.
"""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from okey.solver.counts import UNITS, held

PLACES = 14
MOST_GAPS = 10
"""Any four tiles can each start a set, so no rack is further away than this."""
NEVER = MOST_GAPS + 1


class Runs(NamedTuple):
    """Both fields are indexed by the number of places that this colour's sets take up."""

    gaps: bytes
    """The fewest gaps, or NEVER."""
    wants: Sequence[int]
    """The faces that fill a gap in any layout with so few.

    The high bit of a face stands for its number in the other three colours.
    """


@lru_cache(maxsize=18_000)
def runs(counts: int) -> Runs:
    """Solve one colour: its lowest tile is either left out, or in one of the sets around it."""
    if not counts:
        return Runs(bytes([0] + [NEVER] * PLACES), array("I", [0] * (PLACES + 1)))
    faces = held(counts)
    lowest = faces & -faces
    left_out = runs(counts - lowest)
    gaps, wants = bytearray(left_out.gaps), array("I", left_out.wants)

    starts: dict[tuple[int, int], int] = {}
    for shape, size in _shapes(lowest):
        start = shape & faces, size
        starts[start] = starts.get(start, 0) | shape & ~faces
    for (used, size), lacking in starts.items():
        rest_gaps, rest_wants = runs(counts - used)
        own = size - used.bit_count()
        for places, rest in _possible(rest_gaps):
            total = places + size
            if total > PLACES:
                break
            if rest + own < gaps[total]:
                gaps[total] = rest + own
                wants[total] = lacking | rest_wants[places]
            elif rest + own == gaps[total]:
                wants[total] |= lacking | rest_wants[places]
    return Runs(bytes(gaps), wants)


@lru_cache(maxsize=1024)
def runs_after_throws(counts: int) -> list[tuple[int, bytes, Sequence[int]]]:
    """For each face held, by its place in the colour, the `runs` of the other tiles."""
    return [(at, *runs(counts - UNITS[at])) for at in range(13) if counts >> 2 * at & 3]


@lru_cache(maxsize=2048)
def _possible(gaps: bytes) -> tuple[tuple[int, int], ...]:
    return tuple((places, fewest) for places, fewest in enumerate(gaps) if fewest < NEVER)


@cache
def _shapes(face: int) -> list[tuple[int, int]]:
    """The sets that hold a face, with their sizes. Longer runs split into runs of 3 to 5."""
    # A tile that starts a group by itself needs no other colour's tiles, so it is counted here.
    lone_group = face | face << 1
    shapes = [(lone_group, 3), (lone_group, 4)]
    for size in (3, 4, 5):
        for low in range(PLACES + 1 - size):
            run = sum(UNITS[at % 13] for at in range(low, low + size))
            if run & face:
                shapes.append((run, size))
    return shapes
