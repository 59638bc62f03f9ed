"""The Add all button. The indicator is B6, so the okey is B7."""

import pytest

from okey.engine import CAFE_PENALTIES, apply, view_for
from okey.play.adding import add_all
from tools.support.positions import after, table_with

RUN = "R4 R5 R6"


def pressed(state):
    adds, remark = add_all(view_for(state, 0))
    for add in adds:
        state, _events = apply(state, 0, add)
    return " ".join(map(str, state.hand.racks[0])), remark


@pytest.mark.parametrize(
    ("rack", "left"),
    [
        pytest.param("R8 R7 R3 R9 K13 K1", "K13 K1", id="one after another"),
        pytest.param("R7 R8", "R8", id="one stays to throw"),
        pytest.param("R7 Y7 B7 K13 K2 Y1", "Y7 B7 K13 K2 Y1", id="no okey is counted on"),
    ],
)
def test_with_nothing_kept_back_there_is_nothing_to_say(rack, left):
    assert pressed(table_with(rack, RUN)) == (left, "")


def test_the_limit_is_obeyed_and_named():
    state = table_with("R7 R8 R9 K13 K1 Y5", RUN, opened="pairs", **CAFE_PENALTIES)
    said = "Your red 9 must wait: each end of a run takes 2 tiles a turn."
    assert pressed(state) == ("R9 K13 K1 Y5", said)
    assert pressed(after(state, "add 0 R7", "add 0 R8")) == ("R9 K13 K1 Y5", said)


def test_a_run_is_not_broken_for_the_part_of_it_that_the_limit_lets_through():
    left, remark = pressed(table_with("R7 R8 R9 R3 K13 K1", RUN, **CAFE_PENALTIES))
    assert left == "R7 R8 R9 K13 K1"
    assert remark == (
        "Each end of a run takes only 2 tiles a turn."
        " Your red 7 does more in a set of your own. Lay that first."
    )


@pytest.mark.parametrize("rack", ["R7 Y7 K7 K13 K1", "R7 Y7 B7 K13"])
def test_neither_a_set_nor_a_finish_is_broken_up(rack):
    left, remark = pressed(table_with(rack, RUN))
    assert left == rack
    assert "a set of your own" in remark


def test_the_taken_tile_keeps_the_set_that_it_needs():
    state = after(table_with("R7 B7 K13 K1 Y2", RUN, offered="K7"), "take")
    assert "R7" in pressed(state)[0]


def test_it_does_not_leave_only_costly_throws():
    left, remark = pressed(table_with("R7 R8 R8", RUN, add_limit=1))
    assert left == "R7 R8 R8"
    assert "would cost you points" in remark


@pytest.mark.parametrize(
    ("group_swap", "rack", "left"),
    [("any", "K4 K13 K1 Y9", "K4 K13 K1 Y9"), ("full", "K4 B4 K13 K1", "K4 K13 K1")],
)
def test_a_tile_that_can_win_an_okey_is_saved_for_that(group_swap, rack, left):
    state = table_with(rack, "R4 Y4 B7", okey_swap="keep", group_swap=group_swap)
    assert pressed(state) == (left, "The black 4 can win an okey. Put it on that set yourself.")


@pytest.mark.parametrize(
    ("rack", "opened", "said"),
    [("K13 K1", "sets", "None of your tiles fits"), ("R7 K1", None, "open")],
)
def test_with_nothing_to_add_it_says_why(rack, opened, said):
    assert said.lower() in pressed(table_with(rack, RUN, opened=opened))[1].lower()
