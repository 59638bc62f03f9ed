from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random

import pytest

from okey.engine import Rules, Tile, new_game, shuffled_deal, start_hand
from okey.engine.tiles import ALL_TILES
from okey.errors import BadInput
from tools.support.positions import deal_with

DEAL = deal_with(stock="R1")


@pytest.mark.parametrize(
    ("players", "racks", "stock"),
    [(2, [14, 15], 76), (3, [14, 15, 14], 62), (4, [14, 15, 14, 14], 48)],
)
def test_everyone_gets_fourteen_tiles_and_the_starter_fifteen(players, racks, stock):
    deal = shuffled_deal(Rules(players=players), 1, Random(1))
    assert [len(rack) for rack in deal.racks] == racks
    assert len(deal.stock) == stock
    assert sorted(chain(*deal.racks, deal.stock, [deal.indicator])) == sorted(ALL_TILES)


def test_a_seed_gives_one_deal():
    first, again, other = (shuffled_deal(Rules(), 0, Random(seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_any_tile_but_a_false_joker_may_be_the_indicator_and_any_may_top_the_stock():
    random = Random(0)
    deals = [shuffled_deal(Rules(), 0, random) for _ in range(3000)]
    assert {deal.indicator for deal in deals} == set(Tile) - {Tile.F}
    tops = Counter(deal.stock[0] for deal in deals)
    assert all(25 < tops[tile] < 90 for tile in Tile)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"racks": DEAL.racks[:3]}, "needs 4 racks"),
        ({"starter": 4}, "seat from 0 to 3"),
        ({"starter": -1}, "seat from 0 to 3"),
        ({"starter": 1}, "seat 0 must be dealt 14 tiles, not 15"),
        ({"stock": DEAL.stock[1:]}, "R1 tile is missing"),
        ({"stock": (Tile.K2, *DEAL.stock[1:])}, "only two K2"),
        ({"indicator": Tile.F}, "false joker cannot be the indicator"),
    ],
)
def test_a_deal_that_no_shuffle_could_give_is_refused(change, cause):
    with pytest.raises(BadInput, match=cause):
        start_hand(new_game(Rules()), replace(DEAL, **change))


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"players": 1}, "2, 3 or 4"),
        ({"players": 5}, "2, 3 or 4"),
        ({"players": 3, "teams": True}, "teams need 4"),
        ({"points": 0}, "points must be"),
        ({"hands": 0}, "hands must be"),
    ],
)
def test_impossible_rules_are_refused(rules, cause):
    with pytest.raises(BadInput, match=cause):
        Rules(**rules)
