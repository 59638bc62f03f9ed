from dataclasses import replace
from itertools import chain
from random import Random

import pytest

from okey.bots import best_throw, rank_throws, steady
from okey.bots.classic.yardsticks import counting, greedy
from okey.engine import (
    Draw,
    Finish,
    Rules,
    Show,
    Take,
    Throw,
    Tile,
    view_for,
)
from okey.engine.tiles import without
from okey.solver import distance
from tools.soak import bot_hand, check_tiles, soak
from tools.support.hands.classic import THREE_SETS, offered, throwing
from tools.support.positions import SETS, after, state_with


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


def view_of(state):
    return view_for(state, state.hand.turn)


@pytest.fixture(scope="module")
def states():
    hands = (bot_hand(Rules(), Random(seed)) for seed in range(6))
    return [state for state in chain(*hands) if state.in_play]


def test_steady_shows_the_indicator_even_before_finishing():
    state = state_with(f"{SETS} B6")
    assert steady(view_of(state)) == Show()
    assert steady(view_of(after(state, "show"))) == Finish(Tile.B6)


def test_steady_finishes_with_the_tile_that_leaves_pairs():
    view = throwing("Y1 Y1 Y2 Y2 Y3 Y3 R4 R4 R5 R5 R6 R6 R7 R7 R8")
    assert {p.tile for p in rank_throws(view) if p.distance == 0} >= {Tile.R4, Tile.R8}
    assert steady(view) == Finish(Tile.R8)


@pytest.mark.parametrize(("thrown", "move"), [("K13", Take()), ("K4", Draw()), ("B7", Take())])
def test_steady_takes_only_a_tile_that_brings_it_nearer(thrown, move):
    state = after(state_with(thrown, f"{THREE_SETS} K11 K12 B2"), f"throw {thrown}")
    assert steady(view_of(state)) == move


def test_steady_keeps_the_wait_with_more_live_tiles():
    rack = f"{THREE_SETS} K3 K4 B11 B12"
    assert steady(throwing(rack, gone="K2 K2 K5")).tile in (Tile.K3, Tile.K4)
    assert steady(throwing(rack, gone="B10 B10 B13")).tile in (Tile.B11, Tile.B12)


def test_steady_breaks_up_a_dead_wait():
    prospects = rank_throws(throwing(f"{THREE_SETS} K3 K5 B12 Y1", gone="K4 K4"))
    assert {p.tile for p in prospects if p.dead} == {Tile.B12, Tile.Y1}
    assert not prospects[0].dead
    assert prospects[0].distance == 2


def test_steady_leaves_a_tile_that_leads_only_to_a_dead_wait():
    view = view_of(after(state_with("K3", f"{THREE_SETS} K5 B12 Y1"), "throw K3"))
    assert steady(view) == Take()
    assert steady(replace(view, piles=(view.piles[0], (), (Tile.K4, Tile.K4), ()))) == Draw()


def test_in_play_steady_keeps_its_okeys_and_never_takes_or_throws_for_the_worse(states):
    moves = [(view, steady(view)) for view in map(view_of, states)]
    assert {type(move) for _view, move in moves} >= {Draw, Take, Throw, Finish}
    for view, move in moves:
        now = distance(view.rack, view.okey)
        if isinstance(move, Take):
            assert distance((*view.rack, view.offered), view.okey) < now
        if isinstance(move, Throw):
            ranked = rank_throws(view)
            nearest = [p for p in ranked if p.distance == now and not p.dead]
            assert move.tile is not view.okey
            assert move.tile is ranked[0].tile
            assert best_throw(view) == ranked[0]
            assert not nearest or ranked[0] == max(nearest, key=lambda p: p.live)


def test_steady_hands_at_every_table_finish_with_no_refused_move_and_no_lost_tile():
    tallies = soak(100, seed=1).values()
    assert sum(tally.finishes for tally in tallies) >= 95
    assert sum(tally.turns for tally in tallies) < 100 * 33


def test_the_soak_notices_a_lost_tile():
    hand = state_with().hand
    with pytest.raises(AssertionError, match="106"):
        check_tiles(replace(hand, stock=hand.stock[1:]))
