"""The okey is B7 throughout, so a false joker plays as a blue 7."""

import pytest

from okey.engine import Tile, is_group, is_pair, is_run, is_set, parse_tiles

OKEY = Tile.B7
WHOLE_COLOUR = " ".join(f"R{number}" for number in range(1, 14))


def holds(judge, text):
    return judge(parse_tiles(text), OKEY)


@pytest.mark.parametrize("text", ["R1 R2 R3", "K9 K10 K11 K12 K13", WHOLE_COLOUR])
def test_three_or_more_of_a_colour_in_a_row_are_a_run(text):
    assert holds(is_run, text)
    assert holds(is_set, text)
    assert not holds(is_group, text)


@pytest.mark.parametrize("text", ["", "R1 R2", "R1 R2 R4", "R1 Y2 R3", "R1 R2 R2 R3", "B7 B7"])
def test_too_few_tiles_a_gap_a_stray_colour_or_a_repeat_make_no_set(text):
    assert not holds(is_set, text)


@pytest.mark.parametrize("text", ["R12 R13 R1", "R12 R13 B7", "B7 B7 R1", f"{WHOLE_COLOUR} R1"])
def test_a_one_may_follow_thirteen_as_the_last_tile(text):
    assert holds(is_run, text)


@pytest.mark.parametrize(
    "text", ["R13 R1 R2", "R12 R13 R1 R2", "R13 R1 B7", "B7 R1 R2", "R13 B7 R2", "R12 R13 R1 B7"]
)
def test_a_run_does_not_go_on_past_that_one(text):
    assert not holds(is_run, text)


@pytest.mark.parametrize("text", ["B7 R5 R6", "R4 B7 R6", "R4 R5 B7", "B7 B7 R3", "B7 R2 B7"])
def test_an_okey_stands_anywhere_in_a_run_even_at_its_start(text):
    assert holds(is_run, text)


@pytest.mark.parametrize("text", ["R9 Y9 K9", "K1 B1 Y1 R1", "R9 B7 K9", "B7 B7 R9 K9"])
def test_three_or_four_colours_of_a_number_are_a_group(text):
    assert holds(is_group, text)
    assert holds(is_set, text)


@pytest.mark.parametrize("text", ["R9 Y9", "R9 R9 K9", "R9 R9 B7", "R9 Y9 K8", "R9 Y9 B9 K9 B7"])
def test_a_group_has_no_repeated_colour_other_number_or_fifth_tile(text):
    assert not holds(is_set, text)


def test_a_false_joker_plays_as_the_okeys_printed_face():
    assert holds(is_run, "B5 B6 F")
    assert holds(is_group, "R7 F K7")
    assert holds(is_run, "B7 F B8")


@pytest.mark.parametrize("text", ["R5 R6 F", "B1 B2 F", "R9 F K9", "R7 F F"])
def test_a_false_joker_is_not_wild(text):
    assert not holds(is_set, text)


@pytest.mark.parametrize("text", ["R4 R4", "F F", "B7 K2", "F B7", "B7 B7"])
def test_a_pair_is_two_identical_tiles_or_an_okey_with_anything(text):
    assert holds(is_pair, text)


@pytest.mark.parametrize("text", ["R4 K4", "R4 R5", "F R4", "F R7", "R4", "R4 R4 B7"])
def test_nothing_else_is_a_pair(text):
    assert not holds(is_pair, text)
