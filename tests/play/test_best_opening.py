"""The Best opening button. The indicator is B6, so the okey is B7."""

from dataclasses import replace
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import UNSET

from okey.engine import CAFE, CAFE_PENALTIES, Opening, Throw, Tile, apply, view_for
from okey.engine.tiles import ALL_TILES, without
from okey.play.arranging import arranged
from okey.play.best_opening import opening_blocks
from okey.play.rack import COLUMNS, Piece, Rack
from okey.play.tally import lay_of, offers, tally
from okey.rooms.rack_help import sorted_blocks
from okey.solver import best_opening, best_turn
from tools.support.positions import after, table_with

WHOLE = "R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 R8 R9 R10 B9 B10 B11 K7 K8 K9 Y11 Y12 Y13"
OPENS = "R13 Y13 K13 R12 Y12 K12 K9 K10 K11"
TEN_PAIRS = "R11 R11 R12 R12 R13 R13 Y11 Y11 Y12 Y12 Y13 Y13 K1 K1 K4 K4 K8 K8 B2 B2"


def pressed(view):
    pieces = (*map(Piece, view.rack), *[None] * (2 * COLUMNS - len(view.rack)))
    return arranged(Rack((pieces[:COLUMNS], pieces[COLUMNS:])), opening_blocks(view), view.okey)


def opened(state):
    """The state after Best opening and then Open."""
    view = view_for(state, 0)
    (offer,) = offers(pressed(view), view)
    return apply(state, 0, lay_of(offer))[0]


def score_after_opening(state):
    state = opened(state)
    plan = best_turn(view_for(state, 0))
    for move in (*plan.moves, Throw(plan.throw)):
        state, _events = apply(state, 0, move)
    return state.scores[0]


def unopened(rack, table="", taken=None, **rules):
    state = table_with(rack, table, opened=None, offered=taken, **rules)
    return after(state, "take") if taken else state


@pytest.mark.parametrize(
    ("state", "score"),
    [
        pytest.param(unopened(f"{WHOLE} B7"), -404, id="with the okey"),
        pytest.param(unopened(f"{WHOLE[3:]} B7", taken="R1"), -404, id="with a taken tile"),
        pytest.param(unopened(f"{TEN_PAIRS} R7 Y2", "R4 R5 R6", **CAFE), -404, id="by pairs"),
        pytest.param(unopened(f"{OPENS} R7 B7", "R4 R5 R6", **CAFE), -404, id="by adding"),
        pytest.param(
            unopened(f"{OPENS} R1 R2 B7 Y9", **CAFE), -202, id="the okey in the lower set"
        ),
        pytest.param(
            unopened(f"{OPENS} K8", "R4 B7 R6", "R5", **CAFE), -404, id="by winning an okey"
        ),
        pytest.param(
            unopened(f"{TEN_PAIRS[:-12]} Y1 Y5 B9 B13 K6 R3", **CAFE_PENALTIES),
            -101,
            id="a big opening in pairs",
        ),
    ],
)
def test_opening_as_it_stands_gives_up_nothing(state, score):
    assert score_after_opening(state) == score


def test_a_whole_rack_stands_though_a_rising_opening_asks_for_more():
    state = unopened(f"{WHOLE} B7", rising_opening=True)
    hand = replace(state.hand, openings=(None, Opening(False, 160, 1), None, None))
    assert score_after_opening(replace(state, hand=hand)) == -404


def test_21_tiles_that_wait_for_a_draw_all_stand_in_sets():
    rack = WHOLE.replace("R3", "B7")
    view = view_for(table_with(rack, opened=None, offered="K13"), 0)
    assert best_opening(view.rack, view.okey).loose
    assert sum(len(s.block) for s in tally(pressed(view).blocks(), view).sets) == 21


def test_with_nothing_at_stake_it_is_the_highest_total():
    state = unopened(f"{OPENS} R1 R2 B7 Y9 B4 Y5")
    assert opened(state).hand.openings[0].value == 118


def test_five_pairs_are_put_forward_only_when_the_taken_tile_needs_them():
    rack = "R1 R1 R5 R5 Y9 Y9 K3 K3 B12 K10 K11 K12 Y2"
    assert len(opening_blocks(view_for(unopened(f"{rack} B12"), 0))[0]) == 3
    assert opened(unopened(rack, taken="B12")).hand.openings[0].pairs


def test_a_phone_too_is_told_when_only_pairs_would_open():
    rack = "R1 R1 R5 R5 Y9 Y9 K3 K3 B12 K10 K11 K12 Y2"
    assert "pairs" in sorted_blocks(view_for(unopened(f"{rack} B12"), 0), "opening").remark
    for state in (unopened(rack), unopened(rack, taken="B12"), unopened(f"{TEN_PAIRS} Y2 Y5")):
        assert sorted_blocks(view_for(state, 0), "opening").remark is UNSET


def test_leftovers_that_belong_together_stand_together():
    view = view_for(unopened(f"{OPENS} R5 Y2 B9 R6 K2 Y8 R5 B11 Y8 K5 R9 B4 R1"), 0)
    blocks = [" ".join(map(str, block)) for block in opening_blocks(view)[3:]]
    assert blocks == ["K5 R5 R5 R6", "Y2 K2", "R9 B9 B11", "Y8 Y8", "R1 B4"]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.randoms(use_true_random=True))
def test_every_tile_stands_once_and_the_leftovers_add_no_set(random):
    tiles = random.sample(without(ALL_TILES, Tile.B6), 22)
    view = view_for(unopened(" ".join(map(str, tiles))), 0)
    assert sorted(chain(*opening_blocks(view))) == sorted(tiles)
    assert tally(pressed(view).blocks(), view).points == best_opening(tiles, view.okey).points
