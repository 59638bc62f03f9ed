from itertools import chain

from hypothesis import given, settings

from okey.engine import Tile, is_pair, is_set, parse_tiles
from okey.solver import arrange, distance, pairs_distance, sets_distance
from tests.solver import brute_force
from tests.solver.racks import racks
from tools.support.positions import PAIRS

OKEY = Tile.B7


@settings(max_examples=100, derandomize=True, deadline=None)
@given(racks(14, 15))
def test_an_arrangement_is_a_finish_or_the_nearer_pairs_or_the_most_tiles_in_sets(rack):
    tiles, okey = rack
    sets, loose = arrange(tiles, okey)
    assert sorted(chain(loose, *sets)) == sorted(tiles)
    in_pairs = pairs_distance(*rack) < max(1, sets_distance(*rack))
    assert all((is_pair if in_pairs else is_set)(laid, okey) for laid in sets)
    if distance(tiles, okey) == 0:
        assert len(tiles) - len(loose) == 14
    elif in_pairs:
        assert len(sets) == 7 - pairs_distance(tiles, okey)
    else:
        assert len(tiles) - len(loose) == brute_force.most_in_sets(tiles, okey)
        brute_force.forget()


def test_a_finish_leaves_the_okey_loose_when_it_can():
    sets = parse_tiles("R1 R2 R3 Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B9 K9 B7")
    assert arrange(sets, OKEY).loose == (OKEY,)
    assert arrange(parse_tiles(f"{PAIRS} B7"), OKEY).loose == (OKEY,)


def test_the_longest_run_is_one_set():
    run = parse_tiles("R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 R1")
    assert arrange(sorted(run), OKEY) == ((run,), ())


def test_a_rack_that_is_both_pairs_and_sets_is_shown_as_pairs():
    tiles = parse_tiles("R1 R2 R3 Y4 Y5 Y6 Y7") * 2
    assert [len(laid) for laid in arrange(tiles, OKEY).sets] == [2] * 7
