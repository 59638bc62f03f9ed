"""The quick judge of three tiles agrees with trying each order."""

from itertools import combinations_with_replacement, permutations

import pytest

from okey.engine import Tile, is_set
from okey.engine.sets import can_be_a_set


@pytest.mark.parametrize("wraps", [True, False])
def test_three_tiles_can_be_a_set_just_when_one_of_their_orders_is(wraps):
    okey = Tile.R13
    tiles = [t for t in Tile if t is Tile.F or t.name[0] == "R" or t.number in (1, 13)]
    for three in combinations_with_replacement(tiles, 3):
        slowly = any(is_set(order, okey, run_12_13_1=wraps) for order in permutations(three))
        assert can_be_a_set(three, okey, run_12_13_1=wraps) == slowly, three
