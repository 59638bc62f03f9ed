"""The best whole turn in Okey 101. The indicator is B6, so the okey is B7."""

import pytest

from okey.engine import CAFE, Throw, Tile, apply, view_for
from okey.solver import add_all, best_turn
from tests.solver.tight_turns import check_against_brute_force
from tools.support.positions import after, table_with


def played(state):
    plan = best_turn(view_for(state, 0))
    for move in (*plan.moves, Throw(plan.throw)):
        state, _events = apply(state, 0, move)
    return state


def test_no_sequence_of_moves_does_better_than_the_best_turn():
    plans = [check_against_brute_force(seed) for seed in range(120)]
    assert sum(not plan.left for plan in plans if plan) > 15
    assert sum(move.kind == "swap" for plan in plans if plan for move in plan.moves) > 10
    assert None in plans


@pytest.mark.parametrize(
    ("rack", "table"),
    [
        pytest.param("R7 R8 Y7 K7 K13", "R4 R5 R6 | R9 R10 R11", id="the 7 is needed in a group"),
        pytest.param("R5 K1 K3 K13", "R4 B7 R6", id="by a swap"),
        pytest.param("R5 Y5 K1 K3 K5 Y13", "R4 B7 R6 | Y4 B7 Y6", id="two swaps for one run"),
        pytest.param("B4 K4 Y1 Y2 K13", "R4 Y4 B7", id="one colour added and one swapped"),
        pytest.param("R8 R9 B7 K13", "R4 R5 R6", id="an okey as a bridge"),
        pytest.param("R1 R2 R3 R4", "", id="a run gives up a tile to throw"),
    ],
)
def test_a_finish_is_never_missed(rack, table):
    assert played(table_with(rack, table)).scores[0] == -101


def test_it_finishes_with_the_okey_when_it_can():
    assert played(table_with("R7 B7", "R4 R5 R6")).scores[0] == -202
    assert played(table_with("R5", "R4 B7 R6", okey_swap="keep")).scores[0] == -202


def test_an_opening_goes_for_points_rather_than_tiles_and_uses_the_taken_tile():
    rack = "R13 Y13 R12 Y12 K12 K9 K10 B7 R1 R2 R4 R5 Y8"
    assert best_turn(view_for(table_with(rack, opened=None), 0)).moves == ()
    state = after(table_with(rack, opened=None, offered="K13"), "take")
    assert played(state).hand.openings[0].value == 105
    assert (
        best_turn(view_for(after(table_with(rack, opened=None, offered="B1"), "take"), 0)) is None
    )


def test_under_cafe_rules_an_opening_and_its_additions_are_chosen_together():
    rack = "R13 Y13 K13 R12 Y12 K12 K9 K10 K11 R7 Y1"
    assert played(table_with(rack, "R4 R5 R6", opened=None, **CAFE)).scores[0] == -202
    assert played(table_with(rack, "R4 R5 R6", opened=None)).hand.racks[0] == (Tile.R7,)


@pytest.mark.parametrize(
    ("rack", "left"),
    [
        pytest.param("R8 R7 R3 K13", "K13", id="one after another"),
        pytest.param("R7 B7 K13", "B7 K13", id="never an okey"),
        pytest.param("R7 R8", "R8", id="one stays to throw"),
        pytest.param("R7 R8 Y7 K13", "Y7 K13", id="where it lets another follow"),
    ],
)
def test_add_all_adds_what_fits(rack, left):
    state = table_with(rack, "Y7 K7 F | R4 R5 R6")
    for add in add_all(view_for(state, 0)):
        state, _events = apply(state, 0, add)
    assert " ".join(map(str, state.hand.racks[0])) == left


def test_add_all_has_nothing_for_a_player_who_may_not_add():
    assert add_all(view_for(table_with("R7 K13", "R4 R5 R6", opened=None), 0)) == []
