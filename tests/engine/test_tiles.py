from collections import Counter

import pytest

from okey.engine import Colour, Tile, okey_for, parse_tile, parse_tiles
from okey.engine.tiles import ALL_TILES, check_copies
from okey.errors import BadInput


def test_the_box_holds_two_of_each_numbered_tile_and_two_false_jokers():
    names = [f"{colour}{number}" for colour in "RYBK" for number in range(1, 14)]
    assert Counter(map(str, ALL_TILES)) == dict.fromkeys([*names, "F"], 2)


@pytest.mark.parametrize(
    ("indicator", "okey"), [("R5", "R6"), ("B12", "B13"), ("Y13", "Y1"), ("K13", "K1")]
)
def test_the_okey_is_one_higher_than_the_indicator_in_its_colour(indicator, okey):
    assert okey_for(parse_tile(indicator)) is parse_tile(okey)


def test_b_is_blue_and_k_is_black():
    assert (Tile.B3.colour, Tile.K3.colour) == (Colour.BLUE, Colour.BLACK)


def test_tiles_are_typed_in_any_case_with_spaces_or_commas():
    assert parse_tiles(" r1,K13 ,\tf  y7,") == (Tile.R1, Tile.K13, Tile.F, Tile.Y7)


@pytest.mark.parametrize("text", ["R0", "R14", "G5", "5", "R", "F1", ""])
def test_text_that_is_no_tile_is_named(text):
    with pytest.raises(BadInput, match=f"'{text}' is not a tile"):
        parse_tile(text)


def test_the_indicator_counts_as_one_of_the_two_copies():
    check_copies(parse_tiles("R5 R6 R6"), Tile.R5)
    with pytest.raises(BadInput, match="only two R5"):
        check_copies(parse_tiles("R5 R5"), Tile.R5)
