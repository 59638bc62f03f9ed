from random import Random

import pytest

from okey.arena.standings import estimate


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
