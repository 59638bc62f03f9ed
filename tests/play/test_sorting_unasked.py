import pytest

from okey.play.arranging import arranged, best_blocks, goes_for_pairs, tidying_text
from okey.play.rack import Rack
from okey.solver import pairs_distance, sets_distance
from tools.support.hands.classic import offered

THREE_PAIRS = "Y2 Y2 R8 R8 K9 K9 Y6 B9 R4 B11 Y10 R12 K1 B3"
FOUR_PAIRS = THREE_PAIRS.replace("B3", "K1")


@pytest.mark.parametrize(("rack", "in_pairs"), [(THREE_PAIRS, False), (FOUR_PAIRS, True)])
def test_it_takes_four_pairs_to_be_sorted_into_pairs(rack, in_pairs):
    view = offered("K5", rack)
    assert sets_distance(view.rack, view.okey) - pairs_distance(view.rack, view.okey) >= 2
    assert goes_for_pairs(view, in_pairs=False) == in_pairs
    assert goes_for_pairs(view, in_pairs=True)


def test_nothing_is_said_of_sorting_a_rack_that_is_still_being_dealt():
    view = offered("K5", FOUR_PAIRS)
    dealt = Rack.from_rows([FOUR_PAIRS, ""], 16)
    assert tidying_text(dealt, arranged(dealt, best_blocks(view), view.okey), view) == ""
