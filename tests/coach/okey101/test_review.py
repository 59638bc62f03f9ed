import pytest

from okey.coach.advice import advise
from okey.coach.review import Turn, judge, moments
from okey.engine import Take, Throw, Tile, queries
from tools.support.hands.okey101 import hands, seen
from tools.support.positions import move_from

NINETY_NINE = "R11 R12 R13 K10 Y10 B10 K9 Y9 B9 Y1 Y2 Y3"
OPENS = "R11 R12 R13 K10 Y10 B10 K12 Y12 B12 Y1 K4"


def reviewed(view, move):
    (moment,) = moments([Turn(view, move_from(move))])
    return moment


@pytest.mark.parametrize(
    ("position", "more", "move", "better", "words"),
    [
        (("K2", "R1 R2 R3"), {"offered": "R4"}, "draw", "take", "with it you can finish"),
        ((f"{NINETY_NINE} K4 B1",), {"opened": None, "offered": "Y4"}, "draw", "take", "make 103"),
        ((OPENS,), {"opened": None}, "throw K4", "lay", "These sets make 102"),
        (("R4 K9", "R1 R2 R3"), {"opened": None}, "throw R4", "throw", "throwing it costs 101"),
        (("B7 K9",), {"opened": None}, "throw B7", "throw", "the okey costs 101"),
        (("R4 K9", "R1 R2 R3"), {}, "throw K9", "add", "You could finish here"),
        (("R13 K9 K1", "R10 R11 R12"), {}, "throw K9", "add", "take 13 points off"),
        (("K13 Y2 B5", "R1 R2 R3"), {"stock": 0}, "throw Y2", "throw", "black 13: high tiles cost"),
        (("B7 R4", "R1 R2 R3 | K1 K2 K3"), {}, "add 1 B7=K4", "add", "counts double"),
        (("R4 R5 R6 K1", "Y4 B4 K4"), {}, "add 0 R4", "lay", "not after that move"),
    ],
)
def test_a_slip_is_shown_with_the_better_move(position, more, move, better, words):
    moment = reviewed(seen(*position, **more), move)
    assert (moment.praise, moment.better.kind) == (False, better)
    assert words in moment.words
    assert judge(moment, moment.better).good
    assert not judge(moment, moment.played).good


@pytest.mark.parametrize(
    ("position", "more", "move"),
    [
        (("B7", "R1 R2 R3"), {}, "throw B7"),
        (("R2 K5 Y9 Y1", "R1 B7=R2 R3"), {}, "swap 0 R2 then add 0 B7=R4"),
    ],
)
def test_a_good_move_is_praised(position, more, move):
    moment = reviewed(seen(*position, **more), move)
    assert moment.praise
    assert judge(moment, moment.played).good


def test_a_tile_that_is_taken_and_given_back_costs_nothing_and_is_no_slip():
    view = seen("K2 K9 Y5", "R1 R2 R3", offered="Y12")
    assert not moments(
        [Turn(view, Take()), Turn(queries.after(view, Take()), move_from("give_back"))]
    )


def test_another_move_that_is_as_good_is_accepted():
    moment = reviewed(seen("R4 K9 Y9", "R1 R2 R3", opened=None), "throw R4")
    assert all(judge(moment, Throw(tile)).good for tile in (Tile.K9, Tile.Y9))


def test_the_slips_of_real_hands_can_be_tried_again_and_the_better_move_is_teach_mes():
    found = [m for hand in hands() for m in moments([t for t in hand if t.view.seat == 0])]
    for moment in found:
        assert set(moment.tiles) <= set(moment.view.rack)
        assert judge(moment, moment.better).good
        assert judge(moment, moment.played).good == moment.praise
        assert moment.praise or moment.better == advise(moment.view).move
    assert 3 * sum(moment.praise for moment in found) < len(found)
