from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from okey.engine import Tile, is_set, parse_tiles
from okey.engine.table_sets import meanings, worth
from okey.solver import Sort, best_opening, most_pairs, sort_rack
from tests.solver import brute_force_101
from tests.solver.racks import racks

OKEY = Tile.B7


@settings(max_examples=60, derandomize=True, deadline=None)
@given(racks(5, 12, 21, 22, 22), st.booleans())
def test_the_best_opening_is_what_brute_force_finds_and_its_sets_add_up_to_it(rack, wraps):
    tiles, okey = rack
    best = best_opening(tiles, okey, run_12_13_1=wraps)
    assert best.points == brute_force_101.opening(tiles, okey, wraps)
    assert sum(max(map(worth, meanings(s, okey, 0, wraps))) for s in best.sets) == best.points
    assert sorted(chain(best.loose, *best.sets)) == sorted(tiles)
    assert most_pairs(tiles, okey) == brute_force_101.pairs(tuple(sorted(tiles)), okey)


@pytest.mark.parametrize(
    ("rack", "points"),
    [
        pytest.param("K12 K13 B7", 36, id="the okey is the 11, not the 1"),
        pytest.param("K13 B7 B7", 39, id="two okeys make a group"),
        pytest.param("R1 R2 R3 R4 K13 Y13 B7", 49, id="points come before tiles"),
        pytest.param("R13 R1 R2", 0, id="13-1-2"),
        pytest.param("R8 F R10", 0, id="a false joker is not wild"),
    ],
)
def test_known_openings(rack, points):
    assert best_opening(parse_tiles(rack), OKEY).points == points


def test_a_rack_that_is_all_sets_keeps_its_cheapest_tile_to_throw():
    tiles = parse_tiles(" ".join(f"{colour}{n}" for colour in "RK" for n in range(3, 14)))
    best = best_opening(tiles, OKEY)
    assert (best.points, len(best.loose)) == (2 * 88 - 3, 1)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(racks(15, 22))
def test_no_sort_makes_a_run_of_12_13_1_where_the_house_forbids_it(rack):
    tiles, okey = rack
    for style in Sort.RUNS, Sort.GROUPS:
        blocks = sort_rack(tiles, okey, style, run_12_13_1=False)
        assert sorted(chain(*blocks)) == sorted(tiles)
        assert all(is_set(b, okey, run_12_13_1=False) for b in blocks[:-1] if len(b) > 2)
    assert parse_tiles("R12 R13") in sort_rack(
        parse_tiles("R1 R12 R13"), OKEY, Sort.RUNS, run_12_13_1=False
    )


def test_the_pairs_sort_stands_all_of_a_long_racks_pairs_apart():
    tiles = parse_tiles(" ".join(f"R{n} R{n}" for n in range(1, 11)) + " K1 K5")
    assert [len(block) for block in sort_rack(tiles, OKEY, Sort.PAIRS)] == [2] * 11
