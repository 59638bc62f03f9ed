"""The hints under the café's penalties. The indicator is B6, so the okey is B7."""

import pytest

from okey.engine import Reason, Tile, queries, view_for
from okey.play import hints
from okey.play.hints import ThrowWarning
from tools.support.positions import after, move_from, table_with

CAFE = {"okey_swap": "keep", "swap_throw_penalty": True, "group_swap": "full", "add_limit": 2}


def seen(rack, table, *moves, **rules):
    return view_for(after(table_with(rack, table, **CAFE | rules), *moves), 0)


@pytest.mark.parametrize("costs", [True, False])
def test_a_tile_that_would_win_an_okey_is_marked_and_warned_of_only_if_it_costs(costs):
    view = seen("K5 K7 R1", "K4 B7=K5 K6", swap_throw_penalty=costs)
    assert hints.marks(view) == {Tile.K5: "swaps", Tile.K7: "fits"}
    assert hints.throw_warning(view, Tile.K5) == (ThrowWarning("swaps", 101) if costs else None)
    assert "black 5 can win an okey" in hints.nothing_to_add(view)


def test_no_tile_is_marked_as_winning_where_okeys_stay_on_the_table():
    assert hints.marks(seen("K5 R1", "K4 B7=K5 K6", okey_swap="off")) == {}


def test_a_tile_that_the_limit_keeps_back_is_refused_and_still_costs():
    view = seen("R6 R7 R8 R2 K1", "R3 R4 R5", "add 0 R6", "add 0 R7")
    assert queries.why_not(view, hints.meant_on(view, Tile.R8, 0)) is Reason.ADD_LIMIT
    assert hints.throw_warning(view, Tile.R8) == ThrowWarning("fits", 101, kept_back=True)
    assert hints.throw_warning(view, Tile.R2) == ThrowWarning("fits", 101)


def test_an_okey_for_a_run_that_is_closed_at_both_ends_is_refused_for_the_limit():
    view = seen("R6 R2 B7 K1", "R3 R4 R5", "add 0 R6", "add 0 R2", add_limit=1)
    assert queries.why_not(view, hints.meant_on(view, Tile.B7, 0)) is Reason.ADD_LIMIT


def test_a_short_group_takes_the_tile_and_says_why_it_keeps_its_okey():
    table = "K9 Y9 B7=R9"
    view = seen("R9 B9 K1", table)
    assert hints.marks(view) == {Tile.R9: "fits", Tile.B9: "fits"}
    assert "group of four" in hints.okey_not_won(view, move_from("add 0 R9"))
    assert hints.marks(seen("R9 B9 K1", table, "add 0 R9")) == {Tile.B9: "swaps"}
    assert not hints.okey_not_won(seen("R9 K1", table, group_swap="any"), move_from("add 0 R9"))


@pytest.mark.parametrize(
    ("table", "text"),
    [
        ("K4 K5 K6", None),
        ("K4 B7=K5 K6", "This okey stands for the black 5."),
        ("K9 Y9 B7=R9", "This okey stands for the blue 9 or the red 9."),
        ("K9 Y9 B9 B7=R9", "This okey stands for the red 9."),
        ("K4 B7=K5 B7=K6 K7", "These okeys stand for the black 5 and the black 6."),
    ],
)
def test_a_table_okey_says_what_it_stands_for(table, text):
    assert hints.okey_text(seen("R1 R2", table), 0) == text
