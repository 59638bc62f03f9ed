"""What the bots that the mascots use have in common, at every level."""

from collections import Counter
from dataclasses import replace

import pytest

from okey.bots import steady
from okey.bots.levels import LEVELS, TASTES, bot_for
from okey.engine import Draw, Finish, Show, Take, Throw, Tile, view_for
from okey.engine.tiles import without
from okey.solver import distance
from tools.support.hands.classic import THREE_SETS, moves, offered, throwing, turns
from tools.support.positions import PAIRS, SETS, after, state_with


def at(*levels):
    """Each mascot's bot. They are all one bot at Hard."""
    return [
        pytest.param(bot_for(level, taste), id=f"{level}-{taste}")
        for level in levels
        for taste in (TASTES[:1] if level == "hard" else TASTES)
    ]


def late(view):
    """Too late in the hand for Hard to wait for an okey finish."""
    return replace(view, turns_played=44, stock=12)


def usual(bot, view):
    return Counter(moves(bot, view)).most_common(1)[0][0]


@pytest.mark.parametrize("bot", at(*LEVELS))
def test_it_shows_the_indicator_even_before_finishing(bot):
    state = state_with(f"{SETS} B6")
    assert bot(late(view_for(state, 0))) == Show()
    assert bot(late(view_for(after(state, "show"), 0))) == Finish(Tile.B6)


@pytest.mark.parametrize("bot", at(*LEVELS))
def test_it_makes_no_show_that_would_hand_a_rival_the_game(bot):
    view = throwing(f"{THREE_SETS} K3 K5 B12 B6")
    assert bot(replace(view, scores=(9, 1, 9, 9))) == Show()
    assert bot(replace(view, scores=(3, 1, 9, 9))) != Show()


@pytest.mark.parametrize("bot", [*at(*LEVELS), steady])
def test_it_finishes_with_the_okey_when_it_can(bot):
    assert bot(throwing(f"{SETS} B7")) == Finish(Tile.B7)
    assert bot(throwing(f"{PAIRS} B7")) == Finish(Tile.B7)


@pytest.mark.parametrize("bot", at(*LEVELS))
def test_it_finishes_with_the_tile_that_leaves_pairs(bot):
    view = throwing("Y1 Y1 Y2 Y2 Y3 Y3 R4 R4 R5 R5 R6 R6 R7 R7 R8")
    assert bot(late(view)) == Finish(Tile.R8)


@pytest.mark.parametrize("bot", at(*LEVELS))
@pytest.mark.parametrize(("thrown", "move"), [("K13", Take()), ("K4", Draw()), ("B7", Take())])
def test_it_usually_takes_a_tile_that_finishes_and_leaves_a_useless_one(bot, thrown, move):
    assert usual(bot, offered(thrown, f"{THREE_SETS} K11 K12 B2")) == move


@pytest.mark.parametrize("bot", at("medium", "hard"))
def test_it_usually_keeps_the_wait_with_more_live_tiles(bot):
    rack = f"{THREE_SETS} K3 K4 B11 B12"
    assert usual(bot, throwing(rack, gone="K2 K2 K5")).tile in (Tile.K3, Tile.K4)
    assert usual(bot, throwing(rack, gone="B10 B10 B13")).tile in (Tile.B11, Tile.B12)


@pytest.mark.parametrize("bot", at(*LEVELS))
def test_it_leaves_a_tile_that_leads_only_to_a_dead_wait(bot):
    assert set(moves(bot, offered("K3", f"{THREE_SETS} K5 B12 Y1", gone="K4 K4"))) == {Draw()}


def test_in_play_they_keep_their_okeys_and_seldom_throw_for_the_worse():
    assert {type(move) for _view, move in turns()} >= {Draw, Take, Throw, Finish}
    throws = [(view, move.tile) for view, move in turns() if isinstance(move, Throw)]
    assert [tile for view, tile in throws if tile is view.okey] == []
    worse = sum(distance(without(v.rack, t), v.okey) > distance(v.rack, v.okey) for v, t in throws)
    assert worse < len(throws) / 5
