"""The hints that both clients give. The indicator is B6, so the okey is B7."""

import pytest

from okey.engine import Reason, Tile, view_for
from okey.formats.notation import placed_name
from okey.play import hints
from okey.play.hints import ThrowWarning
from okey.play.rack import Piece, Rack
from okey.play.tally import legal_readings, offers
from tools.support.positions import PAIRS, SETS, move_from, state_with, table_with


def classic(rack):
    return view_for(state_with(rack), 0)


def in_101(rack, table="R3 R4 R5 | K9 Y9 B7=R9", **more):
    return view_for(table_with(rack, table, **more), 0)


@pytest.mark.parametrize(
    ("rack", "tile", "points", "sets"),
    [(f"{SETS} B1", Tile.B1, 2, 4), (f"{SETS} B7", Tile.B7, 4, 4), (f"{PAIRS} B1", Tile.B1, 4, 7)],
)
def test_a_classic_finish_comes_with_its_points_and_its_sets(rack, tile, points, sets):
    finish = hints.finishes(classic(rack))[tile]
    assert (finish.points, len(finish.sets)) == (points, sets)


def test_only_the_last_tile_finishes_in_101():
    assert list(hints.finishes(in_101("K1"))) == [Tile.K1]
    assert not hints.finishes(in_101("K1 K2"))


def test_a_seat_that_is_waiting_has_no_finish():
    assert not hints.finishes(view_for(state_with("", SETS), 1))


def test_classic_warns_only_of_throwing_the_okey():
    view = classic("B7 R1")
    assert hints.throw_warning(view, Tile.B7) == ThrowWarning("okey", 0)
    assert hints.throw_warning(view, Tile.R1) is None


def test_101_warns_of_each_throw_that_costs():
    view = in_101("B7 R6 K1")
    assert hints.throw_warning(view, Tile.B7) == ThrowWarning("okey", 101)
    assert hints.throw_warning(view, Tile.R6) == ThrowWarning("fits", 101)
    assert hints.throw_warning(view, Tile.K1) is None
    assert hints.throw_warning(in_101("B7"), Tile.B7) is None


def test_tiles_that_fit_are_marked_before_they_may_be_added():
    view = in_101("B7 R6 B9 K1", opened=None)
    assert hints.fitting(view) == {Tile.R6: [0], Tile.B9: [1]}
    assert hints.moves_with(view, Tile.R6) == []
    assert hints.why_no_adding(view) is Reason.OPEN_FIRST
    assert hints.why_no_adding(in_101("B7 K1", opened=None)) is None


@pytest.mark.parametrize(
    ("move", "label", "shows"),
    [
        ("add 0 R6", "Add it", "R3 R4 R5 R6"),
        ("swap 1 K6", "Swap, and keep the okey", "K4 K5 K6"),
        ("swap 1 K6 then add 0 B7=R2", "Swap, and add the okey here", "B7=R2 R3 R4 R5"),
        ("swap 1 K6 then lay Y1 Y2 B7=Y3", "Swap, and lay this", "Y1 Y2 B7=Y3"),
    ],
)
def test_a_choice_shows_the_set_that_it_makes(move, label, shows):
    swap = "replay" if "then" in move else "keep"
    view = in_101("R6 K6 Y1 Y2 K13", "R3 R4 R5 | K4 K5 B7=K6", okey_swap=swap)
    choice = hints.choice(view, move_from(move))
    assert (choice.label, " ".join(map(placed_name, choice.shows))) == (label, shows)


@pytest.mark.parametrize(("opened", "count"), [("sets", 2), (None, 1)])
def test_an_okey_cannot_be_read_so_low_that_the_opening_falls_short(opened, count):
    blocks = ["K13 B7 B7", "R10 R11 R12", "Y9 Y10 Y11"]
    view = in_101(" ".join(blocks) + " K1", "", opened=opened)
    rack = Rack(tuple(tuple(Piece(Tile[name]) for name in block.split()) for block in blocks))
    (offer,) = offers(rack, view)
    assert len(legal_readings(view, offer, ())) == count
