"""Hard's evaluation: what each throw, a take and a draw are worth, by the chance of a finish."""

from functools import lru_cache

from okey.bots.classic import opponent_model, race
from okey.bots.classic.simulation import FUTURES, Futures, Short
from okey.bots.classic.styles import HARD, Weights
from okey.engine import Tile, Tiles, View
from okey.engine.scoring import FINISH_POINTS, finish_points
from okey.engine.tiles import FACES, plays_as, without
from okey.solver.counts import UNITS, held, held_twice, pack
from okey.solver.search import fewest_gaps
from okey.solver.ways import Ways, ways

_MOST_WORK = 4000
_MOST_PAIR_GAPS = 4


class ExpectedValue:
    """Worths are in plain finishes: 0.3 is like three chances in ten of one, soon."""

    def __init__(self, view: View, weights: Weights = HARD) -> None:
        self._view, self._weights = view, weights
        self._throws: dict[Tiles, dict[int, float]] = {}
        self._copies = opponent_model.live_copies(view)
        self._turns = min(weights.horizon, max(1.0, sum(race.chances_of_a_turn(view))))
        self._readily = (
            [ease**weights.reading for ease in opponent_model.coming(view)]
            if weights.reading
            else [1.0] * len(FACES)
        )
        plain = race.stake(view, FINISH_POINTS)
        pairs = finish_points(view.rules, with_okey=False, with_pairs=True)
        best = race.stake(view, 2 * FINISH_POINTS)
        # When only a double can save the game, it is worth very many plain finishes.
        plain = max(plain, abs(best) / 8, 1e-9)
        self._for_okey = max(0.0, best / plain - 1)
        self._for_pairs = self._for_okey * (pairs > FINISH_POINTS)

    def throws(self, rack: Tiles) -> dict[Tile, float]:
        """For each face among fifteen tiles but the okey, what the rest are worth."""
        okey = self._view.okey
        units = {tile: UNITS[plays_as(tile, okey)] for tile in sorted(rack) if tile is not okey}
        if (rack := tuple(rack)) not in self._throws:
            self._throws[rack] = self._worths(rack, list(units.values()), draws=0)
        return {tile: self._throws[rack][unit] for tile, unit in units.items()}

    def careful_throws(self, rack: Tiles) -> dict[Tile, float]:
        """`throws`, less the harm of feeding the player on the right."""
        worths, feeding = self.throws(rack), self._weights.feeding
        if not feeding:
            return worths
        wanted = opponent_model.wanted(self._view)
        feeding *= 3 / (self._view.rules.players - 1)
        return {tile: worth * (1 - feeding * wanted[tile]) for tile, worth in worths.items()}

    def take_and_draw(self, offered: Tile) -> tuple[float, float]:
        """What it is worth to take the tile, and to draw instead."""
        rack, okey = self._view.rack, self._view.okey
        larger = (*rack, offered)
        worths = self.throws(larger)
        kept = max((tile for tile in worths if tile is not offered), key=worths.__getitem__)
        if offered is not okey and _gaps(larger, okey) == _gaps(rack, okey):
            unit = UNITS[plays_as(offered, okey)]
            return worths[kept], self._worths(larger, [unit], self._weights.draw)[unit]
        return (
            self._worths(without(larger, kept), [0], draws=0)[0],
            self._worths(rack, [0], self._weights.draw)[0],
        )

    def _worths(self, rack: Tiles, units: list[int], draws: float) -> dict[int, float]:
        """By the unit of the face thrown, or 0 for none, with so many draws in hand."""
        okey, weights = self._view.okey, self._weights
        unseen = max(1, sum(self._copies))
        # Each turn brings two tiles within reach: the one on the left, and the stock's.
        looks = 2 * self._turns * weights.pace + draws
        futures = Futures(self._copies, [looks * ease / unseen for ease in self._readily], okey)
        counts, okeys = pack(rack, okey)
        nearest, detours = (futures.by_sets(found, units) for found in _ways(counts))
        for_sets = weights.sight ** max(0, _lacking(counts) - okeys - 1)
        worths = {}
        for unit in units:
            twice = held_twice(counts - unit)
            gaps = 7 - twice.bit_count()
            pairs: Short = (0, 0, 0)
            if gaps - okeys <= _MOST_PAIR_GAPS:
                pairs = futures.by_pairs(held(counts - unit) - twice, gaps)
            near, far = nearest[unit], detours[unit]
            every = (near[0] | far[0], near[1] | far[1], near[2] | far[2])
            direct, by_sets = futures.finishing(near, okeys), futures.finishing(every, okeys)
            by_pairs = futures.finishing(pairs, okeys)
            with_okey = futures.finishing(every, okeys, 1) | futures.finishing(pairs, okeys, 1)
            for_pairs = weights.pairs * weights.pairs_sight ** max(0, gaps - okeys - 1)
            worths[unit] = (
                for_sets * direct.bit_count()
                + for_sets * weights.detours * (by_sets & ~direct).bit_count()
                + for_sets * weights.okey_finish * self._for_okey * with_okey.bit_count()
                + for_pairs * (by_pairs & ~by_sets).bit_count()
                + for_pairs * weights.doubles * self._for_pairs * by_pairs.bit_count()
            ) / FUTURES
        return worths


def _gaps(rack: Tiles, okey: Tile) -> int:
    return fewest_gaps(pack(rack, okey)[0])


def _lacking(counts: int) -> int:
    return next(iter(_ways(counts)[0]), 0).bit_count()


@lru_cache(maxsize=64)
def _ways(counts: int) -> tuple[Ways, Ways]:
    """The nearest ways to a finish by sets, and those one tile further if they are few enough."""
    found = ways(counts, 10, 1, _MOST_WORK) or ways(counts, 10, 0, 10 * _MOST_WORK) or {}
    fewest = min(map(int.bit_count, found), default=0)
    nearest = {lacking: spare for lacking, spare in found.items() if lacking.bit_count() == fewest}
    return nearest, {lacking: spare for lacking, spare in found.items() if lacking not in nearest}
