import json
from pathlib import Path

import pytest
from hypothesis import given, settings

from okey.engine import Tile, okey_for, parse_tile, parse_tiles
from okey.engine.classic.finishing import finishing_tiles
from okey.engine.tiles import without
from okey.solver import Outlook, distance, helpers, outlooks, pairs_distance, sets_distance
from tests.solver import brute_force
from tests.solver.racks import rack_from, racks

LINES = (Path(__file__).parents[1] / "cases" / "racks.jsonl").read_text("utf-8").splitlines()
CASES = [case for case in map(json.loads, LINES) if case["game"] == "classic"]
OKEY = Tile.B7


def examples(count):
    return settings(max_examples=count, derandomize=True, deadline=None)


def test_the_known_racks_have_their_distance_and_finishing_throws():
    assert len(CASES) > 50
    for case in CASES:
        tiles, okey = parse_tiles(" ".join(case["tiles"])), okey_for(parse_tile(case["indicator"]))
        assert distance(tiles, okey) == case["expect"]["distance"], case
        if len(tiles) == 15:
            finishing = [t.name for t, seen in outlooks(tiles, okey).items() if not seen.distance]
            assert sorted(finishing) == case["expect"]["finish_with"], case


def test_the_built_racks_reach_every_near_distance_with_any_number_of_okeys():
    built = [rack_from(seed, 15) for seed in range(200)]
    reached = {(distance(tiles, okey), tiles.count(okey)) for tiles, okey in built}
    assert reached >= {(away, okeys) for away in range(4) for okeys in range(3)}


@examples(120)
@given(racks(14, 15))
def test_the_distances_are_those_of_brute_force(rack):
    by_sets, by_pairs = brute_force.sets_distance(*rack), brute_force.pairs_distance(*rack)
    brute_force.forget()
    assert sets_distance(*rack) == by_sets
    assert pairs_distance(*rack) == by_pairs
    assert distance(*rack) == min(by_sets, by_pairs)


@examples(150)
@given(racks(14))
def test_the_helpers_are_the_faces_that_lower_the_distance(rack):
    tiles, okey = rack
    now = distance(tiles, okey)
    arrivals = [tile for tile in Tile if tiles.count(tile) < 2]
    assert helpers(tiles, okey) == tuple(t for t in arrivals if distance((*tiles, t), okey) < now)


@examples(200)
@given(racks(15))
def test_each_outlook_is_that_of_the_rack_after_the_throw(rack):
    tiles, okey = rack
    rests = {tile: without(tiles, tile) for tile in tiles}
    every = {t: Outlook(distance(rest, okey), helpers(rest, okey)) for t, rest in rests.items()}
    assert outlooks(tiles, okey) == every
    nearest = {t: seen for t, seen in every.items() if seen.distance == distance(tiles, okey)}
    assert outlooks(tiles, okey, nearest_only=True) == nearest


@examples(200)
@given(racks(15))
def test_the_solver_and_the_referee_agree_on_the_finishing_throws(rack):
    finishing = tuple(tile for tile, seen in outlooks(*rack).items() if not seen.distance)
    assert finishing == finishing_tiles(*rack)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param("R12 R13 R1 Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B9 K9", 0, id="12-13-1"),
        pytest.param("R13 R1 R2 Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B9 K9", 1, id="13-1-2"),
        pytest.param("R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 R1", 0, id="the longest run"),
        pytest.param("B5 B6 F Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B9 K9", 0, id="false joker at home"),
        pytest.param("R1 R2 F Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B9 K9", 1, id="false joker not wild"),
        pytest.param("B7 R2 R3 Y4 Y5 B7 Y7 K10 K11 K12 R9 Y9 B9 K9", 0, id="okeys in two sets"),
        pytest.param("R1 Y1 B1 K1 R5 Y5 B5 K5 R9 Y9 B9 K9 B7 B7", 0, id="okeys split a group"),
        pytest.param("R2 Y2 B2 K2 R5 Y5 B5 K5 R8 Y8 B8 K8 R12 B7", 1, id="no group of five"),
        pytest.param("R1 R1 R4 R4 Y2 Y2 Y8 Y8 F F K5 K5 K13 B7", 0, id="pairs with an okey"),
        pytest.param("R1 R1 R4 R4 Y2 Y2 Y8 Y8 K4 K5 K6 K10 K11 K12", 3, id="never a mix"),
    ],
)
def test_the_distance_follows_the_rules(text, expected):
    assert distance(parse_tiles(text), OKEY) == expected


def test_a_wait_on_the_okeys_face_is_a_wait_on_the_false_joker():
    tiles = parse_tiles("B5 B6 Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B9 K9 R1")
    assert helpers(tiles, OKEY) == (Tile.B4, OKEY, Tile.F)


def test_a_rack_of_the_wrong_size_is_refused():
    with pytest.raises(ValueError, match="expected 14 or 15 tiles, not 3"):
        distance(parse_tiles("R1 R2 R3"), OKEY)


@pytest.mark.parametrize(
    "rack",
    [
        "R1 R2 B9 R4 R5 Y7 Y8 B9 Y10 Y11 K1 K2 K3 K4 B13",
        "R1 R1 R5 R5 Y9 Y9 Y13 Y13 K3 K3 K7 B9 B2 B9 R12",
        "R1 R2 R3 Y4 Y5 Y6 K7 K8 K9 K10 B7 B8 F B10 R13",
    ],
)
def test_a_finish_whose_tiles_have_the_least_to_do_with_each_other_is_found(rack):
    tiles = parse_tiles(rack)
    assert tiles[-1] in finishing_tiles(tiles, Tile.B9)
