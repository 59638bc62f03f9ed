from dataclasses import replace
from itertools import chain, islice
from random import Random

import pytest

from okey.bots import best_throw, rank_throws, steady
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
from okey.solver import distance
from tests.bots.hands import THREE_SETS, throwing
from tools.soak import bot_hand, check_tiles, soak
from tools.support.positions import PAIRS, SETS, after, state_with


def view_of(state):
    return view_for(state, state.hand.turn)


@pytest.fixture(scope="module")
def states():
    hands = (bot_hand(Rules(), Random(seed)) for seed in range(6))
    return [state for state in chain(*hands) if state.in_play]


def test_it_shows_the_indicator_even_before_finishing():
    state = state_with(f"{SETS} B6")
    assert steady(view_of(state)) == Show()
    assert steady(view_of(after(state, "show"))) == Finish(Tile.B6)


def test_it_finishes_with_the_okey_when_it_can():
    assert steady(throwing(f"{SETS} B7")) == Finish(Tile.B7)
    assert steady(throwing(f"{PAIRS} B7")) == Finish(Tile.B7)


def test_it_finishes_with_the_tile_that_leaves_pairs():
    view = throwing("Y1 Y1 Y2 Y2 Y3 Y3 R4 R4 R5 R5 R6 R6 R7 R7 R8")
    assert {p.tile for p in rank_throws(view) if p.distance == 0} >= {Tile.R4, Tile.R8}
    assert steady(view) == Finish(Tile.R8)


@pytest.mark.parametrize(("thrown", "move"), [("K13", Take()), ("K4", Draw()), ("B7", Take())])
def test_it_takes_only_a_tile_that_brings_it_nearer(thrown, move):
    state = after(state_with(thrown, f"{THREE_SETS} K11 K12 B2"), f"throw {thrown}")
    assert steady(view_of(state)) == move


def test_it_keeps_the_wait_with_more_live_tiles():
    rack = f"{THREE_SETS} K3 K4 B11 B12"
    assert steady(throwing(rack, gone="K2 K2 K5")).tile in (Tile.K3, Tile.K4)
    assert steady(throwing(rack, gone="B10 B10 B13")).tile in (Tile.B11, Tile.B12)


def test_it_breaks_up_a_dead_wait():
    prospects = rank_throws(throwing(f"{THREE_SETS} K3 K5 B12 Y1", gone="K4 K4"))
    assert {p.tile for p in prospects if p.dead} == {Tile.B12, Tile.Y1}
    assert not prospects[0].dead
    assert prospects[0].distance == 2


def test_it_leaves_a_tile_that_leads_only_to_a_dead_wait():
    view = view_of(after(state_with("K3", f"{THREE_SETS} K5 B12 Y1"), "throw K3"))
    assert steady(view) == Take()
    assert steady(replace(view, piles=(view.piles[0], (), (Tile.K4, Tile.K4), ()))) == Draw()


def test_in_play_it_keeps_its_okeys_and_never_takes_or_throws_for_the_worse(states):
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


def test_reshuffling_the_hidden_tiles_changes_neither_the_view_nor_the_choice(states):
    random = Random(0)
    for state in states[::3]:
        hand, seat = state.hand, state.hand.turn
        hidden = list(chain(hand.stock, *hand.racks[:seat], *hand.racks[seat + 1 :]))
        random.shuffle(hidden)
        tiles = iter(hidden)
        racks = tuple(
            rack if other == seat else tuple(islice(tiles, len(rack)))
            for other, rack in enumerate(hand.racks)
        )
        shuffled = replace(state, hand=replace(hand, racks=racks, stock=tuple(tiles)))
        assert shuffled != state
        assert view_of(shuffled) == view_of(state)
        assert steady(view_of(shuffled)) == steady(view_of(state))


def test_bot_hands_at_every_table_finish_with_no_refused_move_and_no_lost_tile():
    tallies = soak(100, seed=1).values()
    assert sum(tally.finishes for tally in tallies) >= 95
    assert sum(tally.turns for tally in tallies) < 100 * 33


def test_the_soak_notices_a_lost_tile():
    hand = state_with().hand
    with pytest.raises(AssertionError, match="106"):
        check_tiles(replace(hand, stock=hand.stock[1:]))
