"""The chance of opening before the hand ends, after each throw that a rack could make.

A search lists the ways to reach the points with a few tiles still to come. It carries the futures
in which those tiles do come, in six lanes side by side: by how many okeys are still unspent, and
by whether the one tile that may be taken from the left is.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from okey.bots.okey101.outlines import outlines, places
from okey.bots.okey101.simulation import ALL, FUTURES, Futures, at_least, share, simulate
from okey.engine import Tile, View
from okey.engine.tiles import plays_as
from okey.solver.counts import UNITS, held, held_twice, pack

_EVERY_LANE = sum(1 << lane * FUTURES for lane in range(6))
_MAY_TAKE = sum(1 << lane * FUTURES for lane in (1, 3, 5))


class Chance(NamedTuple):
    by_sets: float
    by_pairs: float
    """In the futures where sets fail."""


@lru_cache(maxsize=16)
def opening_chances(
    view: View, turns: float, depth: int, work: int, goal: tuple[int, int] | None = None
) -> Mapping[Tile, Chance]:
    """By throw, okeys apart, within so many turns.

    It hopes for up to `depth` tiles, or fewer if `work` steps run out. A `goal` is so many points
    or so many pairs, in place of what an opening needs.
    """
    coming = simulate(view, view.unseen(), view.sets, turns)
    okey, (points, pairs) = view.okey, goal or (view.points_to_open, view.pairs_to_open)
    counts, okeys = pack(view.rack, okey)
    search = _Search(view, coming, counts, okeys, work, points)
    ways: dict[int, int] = {}
    for lacking in range(okeys + 1, okeys + depth + 1):
        found = search.ways(lacking)
        if search.work < 0 and ways:
            break
        ways = found

    chances = {}
    for tile in sorted(set(view.rack) - {okey}):
        unit, lanes = UNITS[plays_as(tile, okey)], 0
        for spare, futures in ways.items():
            if spare & unit:
                lanes |= futures
        by_sets = 0
        for lane in range(6):
            by_sets |= lanes >> lane * FUTURES & ALL
        by_pairs = _pairs_come(counts - unit, pairs - okeys, coming)
        chances[tile] = Chance(share(by_sets), share(by_pairs & ~by_sets))
    return chances


def _pairs_come(counts: int, pairs: int, coming: Futures) -> int:
    twins = held_twice(counts)
    short = pairs - twins.bit_count()
    if short <= 0:
        return ALL
    singles = list(places(held(counts) - twins))
    offered = 0
    for face in singles:
        offered |= coming.offered[face]
    return at_least([*(coming.drawn[face] for face in singles), *coming.okeys, offered], short)[-1]


class _Search:
    def __init__(
        self, view: View, coming: Futures, counts: int, okeys: int, work: int, points: int
    ) -> None:
        self.work = work
        self._counts, self._needed = counts, points
        self._drawn = [futures * _EVERY_LANE for futures in coming.drawn]
        self._drawn_twice = coming.drawn_twice
        self._offered = [futures * _MAY_TAKE for futures in coming.offered]
        self._start = sum(
            futures << (2 * min(2, okeys + more) + 1) * FUTURES
            for more, futures in enumerate(
                (ALL - coming.okeys[0], coming.okeys[0] - coming.okeys[1], coming.okeys[1])
            )
        )
        faces = held(counts)
        self._whole = [o for o in outlines(view.rules.run_12_13_1) if not o.faces & ~faces]
        self._most_gaps = 2 if okeys else 1
        self._near = [
            outline
            for outline in outlines(view.rules.run_12_13_1)
            if (outline.faces & ~faces).bit_count() <= self._most_gaps
        ]
        self._in_whole = 0
        for outline in self._whole:
            self._in_whole |= 3 * outline.faces
        self._laid: dict[int, tuple[int, int]] = {}
        self._ways: dict[int, int] = {}

    def ways(self, lacking: int) -> dict[int, int]:
        """By the faces that a way can spare, the futures in which it opens."""
        self._ways = {}
        self._visit(self._counts, self._needed, lacking, 0, self._start, 0)
        return self._ways

    def _visit(self, counts: int, needed: int, gaps: int, first: int, lanes: int, had: int) -> None:
        laid, used = self._best_whole(counts & self._in_whole)
        if laid >= needed:
            spare = held(counts - used)
            self._ways[spare] = self._ways.get(spare, 0) | lanes
            return
        missing, short = ~held(counts), needed - laid
        most_gaps, near = min(gaps, self._most_gaps), self._near
        for at in range(first, len(near)):
            points, faces = near[at]
            if points * gaps < short or self.work < 0:
                return
            lacking = faces & missing
            if not lacking or (count := lacking.bit_count()) > most_gaps:
                continue
            self.work -= 1
            rest = counts - faces + lacking
            whole = rest & self._in_whole
            most = (
                points * (1 + gaps - count) + (self._laid.get(whole) or self._best_whole(whole))[0]
            )
            if most >= needed and (filled := self._filled(lanes, lacking, had)):
                self._visit(rest, needed - points, gaps - count, at + 1, filled, had | lacking)

    def _filled(self, lanes: int, lacking: int, had: int) -> int:
        """Each gap is filled by a draw, by the taken tile, or by an okey."""
        for face in places(lacking):
            again = had & UNITS[face]
            drawn = self._drawn_twice[face] * _EVERY_LANE if again else self._drawn[face]
            lanes = lanes & drawn | (lanes & self._offered[face]) >> FUTURES | lanes >> 2 * FUTURES
        return lanes

    def _best_whole(self, counts: int) -> tuple[int, int]:
        """The most points in sets that lack nothing, and the tiles that they use."""
        if (best := self._laid.get(counts)) is None:
            best, missing = (0, 0), ~held(counts)
            for points, faces in self._whole:
                if not faces & missing:
                    more, used = self._best_whole(counts - faces)
                    if points + more > best[0]:
                        best = points + more, faces + used
            self._laid[counts] = best
        return best
