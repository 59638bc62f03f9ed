"""For a player who has opened: the chance of a finish, and of being rid of each tile.

A useful tile goes to the table, so the turn's throw can be a useless one. A rack therefore
finishes when it has no more useless tiles than useful ones come. The futures are kept in lanes
side by side, one for each number of throws that are still to spare.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from okey.bots.okey101.outlines import outlines, places
from okey.bots.okey101.simulation import ALL, FUTURES, Futures, at_least, share
from okey.engine import TableSet, Tile, Tiles, View
from okey.engine.tiles import FACES, plays_as
from okey.solver.counts import UNITS, held, pack

_LANES, _NONE_TO_SPARE, _MOST_USEFUL = 10, 3, 4
_EVERY_LANE = sum(1 << lane * FUTURES for lane in range(_LANES))
_FULL = ALL * _EVERY_LANE
_DONE = _FULL >> _NONE_TO_SPARE * FUTURES << _NONE_TO_SPARE * FUTURES
_MOST_GAPS = 2

_Home = tuple[int, int, int, int]
"""A place for rack tiles: their faces, the okeys it takes, the throws it frees, its futures."""


class FinishChances:
    """How a rack, or any part of it, stands against these sets on the table."""

    def __init__(
        self, view: View, rack: Tiles, sets: Sequence[TableSet], coming: Futures, pairs: bool
    ) -> None:
        self._okey, self._coming = view.okey, coming
        counts, okeys = pack(rack, view.okey)
        self._homes: dict[int, list[_Home]] = {}
        self._placed = {face: [0, 0] for face in places(held(counts))}
        for faces, lacking, chained in _wishes(view, held(counts), sets, pairs):
            for home in self._fillings(faces, lacking, chained, okeys):
                self._note(home)
        for face in places(counts >> 1 & held(counts)) if pairs else ():
            self._note((2 * UNITS[face], 0, 0, ALL))
        useful = [*coming.okeys, *(coming.drawn[face] for face in sorted(coming.fitting))]
        self._spare = sum(
            futures << (_NONE_TO_SPARE + count) * FUTURES
            for count, futures in enumerate(at_least(useful, _MOST_USEFUL))
        )
        self._known: dict[tuple[int, int], int] = {}

    def finish(self, rack: Tiles, *, with_okey: bool = False) -> float:
        """An okey that is kept for the last throw fills no gap, and uses up a throw."""
        counts, okeys = pack(rack, self._okey)
        lanes = self._cleared(counts, okeys - with_okey) << with_okey * FUTURES & self._spare
        futures = 0
        for lane in range(_NONE_TO_SPARE, _NONE_TO_SPARE + _MOST_USEFUL + 1):
            futures |= lanes >> lane * FUTURES & ALL
        return share(futures)

    def placed(self, tile: Tile) -> float:
        """The chance that a place for the tile turns up. One that needs an okey counts half."""
        plain, helped = self._placed[plays_as(tile, self._okey)]
        return (share(plain) + share(plain | helped)) / 2

    def _note(self, home: _Home) -> None:
        faces, okeys, frees, futures = home
        lowest = next(places(held(faces)))
        self._homes.setdefault(lowest, []).append((faces, okeys, frees, futures * _EVERY_LANE))
        for face in places(held(faces)):
            self._placed[face][okeys > 0] |= futures

    def _fillings(self, faces: int, lacking: int, chained: bool, okeys: int) -> Iterator[_Home]:
        coming, gaps = self._coming, list(places(lacking))
        for spent in range(min(okeys, len(gaps)) + 1):
            for awaited in combinations(gaps, len(gaps) - spent):
                futures, frees = ALL, 0
                for face in awaited:
                    by_others = coming.held_by_others[face] if chained else 0
                    futures &= coming.drawn[face] | coming.offered[face] | by_others
                    # A tile that fits the table already counts as useful.
                    frees += not chained and FACES[face] not in coming.fitting
                if futures:
                    yield faces, spent, frees, futures

    def _cleared(self, counts: int, okeys: int) -> int:
        """In each lane, the futures in which so many spare throws are enough."""
        if not counts:
            return _DONE
        if (lanes := self._known.get((counts, okeys))) is None:
            faces = held(counts)
            lowest = faces & -faces
            lanes = self._cleared(counts - lowest, okeys) << FUTURES & _FULL
            for needs, spent, frees, futures in self._homes.get(lowest.bit_length() >> 1, ()):
                if spent <= okeys and needs <= counts and not held(needs) & ~faces:
                    if needs == 2 * lowest and not counts & needs:
                        continue
                    rest = self._cleared(counts - needs, okeys - spent)
                    lanes |= rest >> frees * FUTURES & futures
            self._known[counts, okeys] = lanes
        return lanes


def _wishes(
    view: View, faces: int, sets: Sequence[TableSet], pairs: bool
) -> Iterator[tuple[int, int, bool]]:
    """Rack faces that would go down with the lacking ones, and whether that is on a table run."""
    if pairs:
        yield from ((UNITS[face], UNITS[face], False) for face in places(faces))
    else:
        for _points, outline in outlines(view.rules.run_12_13_1):
            own = outline & faces
            if own.bit_count() >= max(2, outline.bit_count() - 1):
                yield own, outline - own, False
    top = 14 if view.rules.run_12_13_1 else 13
    for laid in sets:
        first = laid.tiles[0].face
        if laid.kind == "group" and len(laid.tiles) == 3:
            column = sum(UNITS[first.number - 1 :: 13])
            real = sum(UNITS[p.face] for p in laid.tiles if p.tile is not view.okey)
            yield from ((UNITS[face], 0, True) for face in places(column - real & faces))
        if laid.kind != "run":
            continue
        for end in range(first.number - 1, 0, -1), range(first.number + len(laid.tiles), top + 1):
            line = 0
            for number in end:
                line |= (unit := UNITS[Tile.of(first.colour, number)])
                if (line & ~faces).bit_count() > _MOST_GAPS:
                    break
                if unit & faces:
                    yield line & faces, line & ~faces, True
