from random import Random

import pytest

from okey.arena.standings import estimate
from okey.arena.yardsticks import counting, greedy
from okey.bots.okey101 import eager
from okey.engine import Draw, Finish, Lay, Show, Take, Throw, Tile
from okey.engine.tiles import without
from okey.solver import distance
from tests.bots.hands import THREE_SETS, offered, throwing
from tests.bots.okey101.hands import seen
from tools.support.positions import SETS


@pytest.mark.parametrize(("deals", "reach"), [(2, 6.353), (5, 1.963), (10, 2.166), (30, 3.287)])
def test_the_interval_is_students(deals, reach):
    mean, interval = estimate(range(deals), [1] * deals)
    assert mean == (deals - 1) / 2
    assert interval == pytest.approx((mean - reach, mean + reach), abs=0.005)


def test_rotations_that_share_their_luck_make_the_interval_no_narrower():
    results = [2, -1, 0, 4, -3]
    assert estimate([4 * r for r in results], [4] * 5) == estimate(results, [1] * 5)


def test_one_deal_gives_no_interval():
    assert estimate([6], [4]) == (1.5, None)


def test_nineteen_intervals_in_twenty_hold_the_true_mean():
    random, held = Random(0), 0
    for _contest in range(1000):
        counts = [random.randint(8, 16) for _deal in range(20)]
        _mean, (low, high) = estimate([random.gauss(0.3 * n, 4) for n in counts], counts)
        held += low < 0.3 < high
    assert 930 < held < 970


@pytest.mark.parametrize("bot", [greedy, counting])
def test_a_classic_yardstick_shows_finishes_and_takes_only_what_lowers_the_distance(bot):
    assert bot(throwing(f"{SETS} B6")) == Show()
    assert bot(throwing(f"{SETS} B1")) == Finish(Tile.B1)
    assert bot(offered("K4", f"{THREE_SETS} K3 B12 Y13")) == Take()
    assert bot(offered("K4", f"{THREE_SETS} K3 K1 B12", gone="K2")) == Draw()


def test_greedy_throws_any_spare_tile_and_counting_keeps_the_wider_wait():
    others = [f"{colour}{number}" for colour in "RY" for number in range(1, 14)]
    views = [throwing(f"{THREE_SETS} K3 K4 B11 B13", gone) for gone in others]
    rack, thrown = views[0].rack, {greedy(view).tile for view in views}
    assert thrown >= {Tile.K3, Tile.K4, Tile.B11, Tile.B13}
    assert {distance(without(rack, tile), Tile.B7) for tile in thrown} == {1}
    assert {counting(view).tile for view in views} <= {Tile.B11, Tile.B13}


def test_eager_opens_takes_what_it_can_use_and_throws_its_highest_free_tile():
    assert isinstance(eager(seen("R11 R12 R13 K10 Y10 B10 K12 Y12 B12 Y1 K4", opened=None)), Lay)
    assert eager(seen("K2 K9", "R1 R2 R3", offered="R4")) == Take()
    assert eager(seen("K2 K9", "R1 R2 R3", offered="R5")) == Draw()
    assert eager(seen("R13 K9 Y2 B10 B11 B12", "R10 R11 R12", opened=None)) == Throw(Tile.K9)
