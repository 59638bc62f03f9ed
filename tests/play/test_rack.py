from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from okey.engine import Tile, is_set, view_for
from okey.engine.tiles import ALL_TILES
from okey.play.arranging import marks, sorted_rack
from okey.play.packing import laid_out
from okey.play.rack import Piece, Rack, Slot
from okey.play.tally import tally
from okey.solver import Sort, sort_rack
from tools.support.positions import state_with
from tools.support.rack_cases import CASES, outcome

OKEY = Tile.B7
VIEW = view_for(state_with(), 0)
quick = settings(derandomize=True, max_examples=120, deadline=None)


def rack_of(top, bottom="", columns=16):
    def tier(text):
        cells = [None if word == "." else Piece(Tile[word]) for word in text.split()]
        return (*cells, *[None] * (columns - len(cells)))

    return Rack((tier(top), tier(bottom)))


def text(rack, tier=0):
    return " ".join(str(p.tile) if p else "." for p in rack.tiers[tier]).rstrip(". ")


def marked(rack):
    return [" ".join(str(piece.tile) for piece in block) for block in marks(rack, VIEW)]


def hands(least, most):
    places = st.lists(st.integers(0, 105), min_size=least, max_size=most, unique=True)
    return places.map(lambda chosen: [ALL_TILES[at] for at in chosen])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_cases_that_the_browser_shares(case):
    assert outcome(case) == case["gives"]


def test_a_tile_put_in_a_gap_moves_nothing_else():
    rack = rack_of("R1 R2 . . K5", "Y9")
    assert text(rack.placed((rack[Slot(1, 0)],), 0, 2.2)) == "R1 R2 Y9 . K5"


def test_neighbours_make_room_and_keep_the_gap_between_their_sets():
    rack = rack_of("R1 R3 . K5 K6 K7", "R2")
    assert text(rack.placed((rack[Slot(1, 0)],), 0, 0.5)) == "R1 R2 R3 . K5 K6 K7"


@pytest.mark.parametrize("left", [0.6, 1, 1.4])
def test_a_tile_dropped_on_its_neighbour_changes_places_with_it(left):
    rack = rack_of("R2 R1 R3")
    assert text(rack.placed((rack[Slot(0, 0)],), 0, left)) == "R1 R2 R3"


def test_a_tile_dropped_on_a_full_tier_changes_places_with_the_one_under_it():
    rack = rack_of("R1 R2 R3", ". K9", columns=3)
    moved = rack.placed((rack[Slot(1, 1)],), 0, 2)
    assert (text(moved), text(moved, 1)) == ("R1 R2 K9", ". R3")


def test_a_new_tile_stands_apart_from_the_others():
    assert text(rack_of("R1", "K5 K6").added(Piece(Tile.Y2)), 1) == "K5 K6 . Y2"


def test_sets_are_marked_as_they_stand_rising_or_falling():
    rack = rack_of("R3 R2 R1 . Y12 Y13 Y1 . K13 K1 K2 . B4 B4", "R5 R7 R6 . K4 B7 K6 Y9 . R1 F R3")
    assert marked(rack) == ["R3 R2 R1", "Y12 Y13 Y1", "B4 B4", "K4 B7 K6"]


def test_the_one_is_sorted_after_twelve_and_thirteen():
    assert "Y12 Y13 Y1" in text(sorted_rack(rack_of("Y1 K4 Y13 R9 Y12"), VIEW, Sort.RUNS))


@quick
@given(hands(1, 22), st.sampled_from([13, 16]), st.data())
def test_no_move_loses_a_tile_or_reorders_the_others(tiles, columns, data):
    rack = Rack.empty(columns).holding(tiles)
    for _ in range(4):
        block = data.draw(st.sampled_from(rack.blocks()))[: data.draw(st.integers(1, 5))]
        tier, left = data.draw(st.integers(0, 1)), data.draw(st.floats(-3, 19))
        moved = rack.placed(block, tier, left)
        assert Counter(moved.tiles) == Counter(tiles)
        assert {len(cells) for cells in moved.tiers} == {columns}
        if rack.without(*block).tiers[tier].count(None) >= len(block):
            assert [p for _, p in moved if p not in block] == [p for _, p in rack if p not in block]
        rack = moved


@quick
@given(hands(2, 22), st.sampled_from(Sort), st.data())
def test_undoing_a_sort_keeps_the_very_pieces_whatever_came_and_went(tiles, style, data):
    earlier = Rack.empty().holding(tiles)
    pieces = [piece for _, piece in earlier]
    gone = data.draw(st.lists(st.sampled_from(pieces), max_size=5))
    drawn = Piece(data.draw(st.sampled_from([*tiles, OKEY])))
    now = sorted_rack(earlier, VIEW, style).without(*gone).added(drawn)
    back = now.restored(earlier, OKEY)
    assert Counter(piece for _, piece in back) == Counter(piece for _, piece in now)
    assert all(back[slot] is piece for slot, piece in earlier if piece not in gone)


@quick
@given(hands(14, 22), st.sampled_from(Sort), st.sampled_from([13, 16]))
def test_a_sort_keeps_every_tile_and_never_splits_a_set(tiles, style, columns):
    rack = sorted_rack(Rack.empty(columns).holding(tiles), VIEW, style)
    assert Counter(rack.tiles) == Counter(tiles)
    standing = [f" {' '.join(str(p.tile) for p in block)} " for block in rack.blocks()]
    for block in sort_rack(tiles, OKEY, style):
        if is_set(block, OKEY) and len(block) <= columns:
            assert any(f" {' '.join(map(str, block))} " in words for words in standing)


@settings(quick, max_examples=40)
@given(hands(21, 22), st.sampled_from([Sort.RUNS, Sort.GROUPS, Sort.PAIRS]))
def test_a_sort_counts_the_same_on_every_shape_of_rack(tiles, style):
    view = view_for(state_with(game="101"), 0)
    blocks = [tuple(map(Piece, block)) for block in sort_rack(tiles, OKEY, style)]

    def count(standing):
        found = tally(standing, view)
        return len(found.pairs) if style is Sort.PAIRS else found.points

    for tiers, columns in ((2, 16), (2, 14), (3, 11), (4, 8)):
        assert count(laid_out(blocks, columns, OKEY, tiers).blocks()) >= count(blocks)
