from itertools import chain

import pytest
from hypothesis import given, settings

from okey.engine import Tile, is_group, is_pair, is_run, is_set, parse_tiles
from okey.solver import Sort, distance, sort_rack
from tests.solver.racks import rack_from, racks

OKEY = Tile.B7


def sorted_text(text, style):
    blocks = sort_rack(parse_tiles(text), OKEY, style)
    return " | ".join(" ".join(map(str, block)) for block in blocks)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(racks(*range(23)))
def test_a_sort_keeps_every_tile_in_at_most_eight_blocks_whatever_their_order(rack):
    tiles, okey = rack
    for style in Sort:
        blocks = sort_rack(tiles, okey, style)
        assert sorted(chain(*blocks)) == sorted(tiles)
        # A 101 player who goes for pairs needs every pair to stand apart.
        assert len(blocks) <= 8 or (len(tiles) > 15 and {*map(len, blocks[:-1])} == {2})
        assert all(blocks)
        assert sort_rack(tiles[::-1], okey, style) == blocks


@pytest.mark.parametrize("style", [Sort.RUNS, Sort.GROUPS, Sort.PAIRS])
def test_a_rack_that_can_finish_sorts_into_the_finish(style):
    built = [rack_from(seed, 14 + seed % 2) for seed in range(150)]
    finished = [rack for rack in built if distance(*rack) == 0]
    assert len(finished) > 15
    for tiles, okey in finished:
        blocks = sort_rack(tiles, okey, style)
        if len(tiles) == 15:
            assert len(blocks.pop()) == 1
        assert all(is_set(b, okey) for b in blocks) or all(is_pair(b, okey) for b in blocks)


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        (Sort.RUNS, "K3 K4 K5 | R9 Y9 B9 | Y12 Y13 | R6 B1 K8"),
        (Sort.RUNS, "R12 R13 R1 | K5"),
        (Sort.RUNS, "R13 R1 | K5"),
        (Sort.RUNS, "R1 R2 R3 R4 R5 R6 R7"),
        (Sort.RUNS, "R4 B7 R6 | K10 K11"),
        (Sort.RUNS, "B7 R12 R13"),
        (Sort.RUNS, "R4 R5 B7"),
        (Sort.RUNS, "B6 F B8 | K1"),
        (Sort.RUNS, "R3 R4 R5 | R5 Y5 K5"),
        (Sort.GROUPS, "R9 Y9 B9 | K3 K4 K5 | R13 Y13 | B1 R6"),
        (Sort.GROUPS, "R7 Y7 F"),
        (Sort.PAIRS, "K2 K2 | F F | R9 R9 | Y1 B4 R13"),
        (Sort.COLOURS, "B7 | R5 R12 R13 R1 | Y1 Y2 Y13 | B6 F B8 | K1 K13 K1"),
    ],
)
def test_a_sort_lays_tiles_out_as_a_player_would(style, expected):
    scrambled = " ".join(sorted(expected.replace("|", "").split(), reverse=True))
    assert sorted_text(scrambled, style) == expected


def test_runs_and_groups_each_win_a_tile_that_both_want():
    assert sorted_text("R3 R4 R5 Y5 K5", Sort.RUNS) == "R3 R4 R5 | Y5 K5"
    assert sorted_text("R3 R4 R5 Y5 K5", Sort.GROUPS) == "R5 Y5 K5 | R3 R4"


def test_runs_order_the_loose_tiles_by_colour_and_groups_by_number():
    assert sorted_text("K2 R9 Y5", Sort.RUNS) == "R9 Y5 K2"
    assert sorted_text("K2 R9 Y5", Sort.GROUPS) == "K2 Y5 R9"


def test_runs_never_give_up_a_run_for_groups_nor_groups_a_group_for_runs():
    assert sorted_text("R3 R4 R5 Y3 B3 Y4 B4", Sort.RUNS).startswith("R3 R4 R5 |")
    assert sorted_text("R5 Y5 B5 R3 R4 Y6 Y7", Sort.GROUPS).startswith("R5 Y5 B5 |")


def test_runs_leave_a_group_whole_that_would_only_lengthen_a_run():
    assert sorted_text("R6 R7 R8 R9 Y9 B9", Sort.RUNS) == "R6 R7 R8 | R9 Y9 B9"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(racks(13, 21))
def test_each_sort_makes_as_many_sets_of_its_kind_as_any_other_does(rack):
    tiles, okey = [tile for tile in rack[0] if tile is not rack[1]], rack[1]
    runs, groups = (sort_rack(tiles, okey, style) for style in (Sort.RUNS, Sort.GROUPS))
    for is_kind, own, other in ((is_run, runs, groups), (is_group, groups, runs)):
        made = [sum(len(b) // 3 for b in each if is_kind(b, okey)) for each in (own, other)]
        assert made[0] >= made[1]


def test_an_okey_goes_to_the_sorts_own_kind_but_breaks_no_set_to_get_there():
    assert sorted_text("R4 B7 R6 Y9 B9", Sort.GROUPS).startswith("Y9 B9 B7 |")
    assert sorted_text("R4 R5 B7 Y1 K1", Sort.RUNS).startswith("R4 R5 B7 |")
    assert sorted_text("R4 R5 R6 K4 K11 B7 K13", Sort.GROUPS) == "R4 R5 R6 | K11 B7 K13 | K4"
