"""A hint of 101 that is made in one press does all that it says."""

import pytest

from okey.engine import CAFE_PENALTIES, Add, Rules, Swap, Tile, queries, view_for
from okey.formats.notation import parse_move
from okey.rooms.guide import guide
from okey.rooms.teaching import advice
from tools.support.following import followed
from tools.support.positions import table_with


@pytest.mark.parametrize("seed", [28, 45])
def test_a_promised_finish_is_made_and_the_whole_swap_can_be_marked(seed):
    hints = followed(Rules(game="101"), seed)
    assert all(hint.kept is not False for hint in hints)
    (hint,) = (hint for hint in hints if hint.swaps and hint.kept)
    (play,) = hint.told.plays
    assert (play.place is None) == bool(play.partners)
    assert sorted(play.partners) == sorted(tile for lit in hint.told.together for tile in lit)


def test_the_fourth_tile_and_the_swap_that_it_allows_are_one_press():
    view = view_for(table_with("Y9 K9 Y1 K4 B2", "R9 B9 B7=K9 | R1 R2 R3", **CAFE_PENALTIES), 0)
    moves = [parse_move(play.move, view.okey) for play in advice(view).plays]
    assert [type(move) for move in moves] == [Add, Swap]
    for move in moves:
        view = queries.after(view, move)
    assert Tile.B7 in view.rack


def test_every_way_to_put_the_okey_back_has_a_mark_of_its_own():
    view = view_for(table_with("R2 K5 K6 Y5 Y9", "R1 B7=R2 R3 | B9 B10 B11 | R8 Y8 K8"), 0)
    plays = guide(view, can_undo=False).plays["R2"]
    places = [(play.place.set, play.place.low) for play in plays if play.place]
    assert places == [(0, False), (1, True), (1, False), (2, False)]
    sets = {tuple(sorted(play.partners)) for play in plays if not play.place}
    assert sets == {("K5", "K6"), ("K5", "Y5")}
    assert {tuple(play.leaves) for play in plays} == {("R1", "R2", "R3")}
