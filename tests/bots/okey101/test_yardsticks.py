from okey.bots.okey101.yardsticks import eager
from okey.engine import CAFE, CAFE_PENALTIES, Draw, Lay, Take, Throw, Tile
from tools.support.hands.okey101 import seen


def test_eager_opens_takes_what_it_can_use_and_throws_its_highest_free_tile():
    assert isinstance(eager(seen("R11 R12 R13 K10 Y10 B10 K12 Y12 B12 Y1 K4", opened=None)), Lay)
    assert eager(seen("K2 K9", "R1 R2 R3", offered="R4")) == Take()
    assert eager(seen("K2 K9", "R1 R2 R3", offered="R5")) == Draw()
    assert eager(seen("R13 K9 Y2 B10 B11 B12", "R10 R11 R12", opened=None)) == Throw(Tile.K9)


def test_eager_plans_pairs_into_its_opening_turn_only_under_the_newer_rules():
    position = "R11 R12 R13 K10 Y10 B10 K12 Y12 B12 Y3 Y4 Y5 Y5 Y4 K1 B2", "R2 R2 | R3 R3"
    assert len(eager(seen(*position, opened=None, **CAFE)).sets) == 4
    assert len(eager(seen(*position, opened=None, **CAFE_PENALTIES)).sets) == 3
