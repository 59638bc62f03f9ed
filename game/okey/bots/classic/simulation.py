"""The chance of a finish, tried on thousands of imagined futures at once.

A future is the tiles that will come within reach before the hand ends, and is one bit of a large
integer. "This tile comes and so does that one" is then an AND, and "this way or that" is an OR.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import log
from random import Random

from okey.engine import Tile
from okey.solver.counts import UNITS
from okey.solver.ways import Ways

_LENGTHS = (0.35, 0.75, 1.15, 1.75)
"""A hand may end soon or late: each block of futures lasts so many times the usual."""
_BLOCK = 1024
FUTURES = _BLOCK * len(_LENGTHS)
_ALL = (1 << FUTURES) - 1
_DIGITS = 10
_STEP = 1.04
"""Chances are rounded to powers of this, so that their futures can be kept and used again."""

Short = tuple[int, int, int]
"""The futures that bring all of some tiles, all but one, and all but two."""


class Futures:
    """Which tiles come in which futures, given each face's live copies and one copy's chance."""

    def __init__(self, copies: Sequence[int], chances: Sequence[float], okey: Tile) -> None:
        self._comes: dict[int, int] = {}
        """By a bit of what a way lacks: the futures in which that copy comes."""
        for face, (count, chance) in enumerate(zip(copies, chances, strict=True)):
            level = round(log(max(chance, 0.001), _STEP))
            first = _copy(face, 0, level) if count > 0 else 0
            second = _copy(face, 1, level) if count > 1 else 0
            if face == okey:
                self._okeys = (_ALL, first | second, first & second)
            else:
                unit = UNITS[okey if face == Tile.F else face]
                self._comes[unit], self._comes[2 * unit] = first | second, first & second
        self._short = {0: (_ALL, _ALL, _ALL)}

    def by_sets(self, ways: Ways, faces: Sequence[int]) -> dict[int, Short]:
        """For each face, as its unit: how near the futures come to sets that do without it.

        The face 0 stands for throwing none of them.
        """
        by_spare: dict[int, Short] = {}
        asked, anyway, comes = sum(set(faces)), 0 in faces, self._comes
        for lacking, spare in ways.items():
            if not ((spare := spare & asked) or anyway):
                continue
            # A whole way is never met again, so it is not kept as its beginnings are.
            rest = lacking & lacking - 1
            none, one, two = self._short.get(rest) or self._short_of(rest)
            if last := lacking - rest:
                come = comes[last]
                none, one, two = none & come, one & come | none, two & come | one
            if known := by_spare.get(spare):
                none, one, two = none | known[0], one | known[1], two | known[2]
            by_spare[spare] = none, one, two
        found = {}
        for face in faces:
            none = one = two = 0
            for spare, short in by_spare.items():
                if face & spare == face:
                    none, one, two = none | short[0], one | short[1], two | short[2]
            found[face] = none, one, two
        return found

    def by_pairs(self, singles: int, gaps: int) -> Short:
        """How near the futures come to so many more pairs, from the twins of these faces."""
        at_least = [_ALL] + [0] * gaps
        while singles:
            face = singles & -singles
            singles -= face
            for count in range(gaps, 0, -1):
                at_least[count] |= at_least[count - 1] & self._comes[face]
        return at_least[gaps], at_least[max(0, gaps - 1)], at_least[max(0, gaps - 2)]

    def finishing(self, short: Short, okeys: int, left_over: int = 0) -> int:
        """The futures that finish with the okeys held and to come, and have so many left over."""
        futures = 0
        for more in range(max(0, left_over - okeys), 3 - okeys):
            futures |= short[okeys + more - left_over] & self._okeys[more]
        return futures

    def _short_of(self, lacking: int) -> Short:
        short = self._short.get(lacking)
        if short is None:
            last = lacking & -lacking
            none, one, two = self._short_of(lacking - last)
            comes = self._comes[last]
            short = self._short[lacking] = none & comes, one & comes | none, two & comes | one
        return short


@lru_cache(maxsize=8192)
def _copy(face: int, copy: int, level: int) -> int:
    """The futures whose lot for this tile is below its chance, so a higher one only adds some."""
    futures = 0
    for length, lots in zip(_LENGTHS, _lots(face, copy), strict=True):
        bar = min(round(_STEP**level * length * 2**_DIGITS), 2**_DIGITS - 1)
        below = 0
        for digit, ones in enumerate(lots):
            below = below | ones if bar >> digit & 1 else below & ones
        futures = futures << _BLOCK | below
    return futures


@cache
def _lots(face: int, copy: int) -> list[list[int]]:
    """A fixed random number for each future, a block and a binary digit at a time."""
    random = Random(2 * face + copy)
    return [[random.getrandbits(_BLOCK) for _digit in range(_DIGITS)] for _block in _LENGTHS]
