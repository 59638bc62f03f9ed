"""Opening, adding, swapping and the taken tile. The indicator is B6, so the okey is B7."""

import json
from pathlib import Path

import pytest

from okey.engine import CAFE, Reason, Tile, parse_tiles, queries, view_for
from okey.play.record import BadRecord, read_record, replay, write_record
from tests.engine.racks import WHOLE_RACK, dealt
from tools.soak import random_soak
from tools.support.positions import after, refusal, table_with

CASES = Path(__file__).parents[1] / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
JUST_101 = "R13 Y13 K13 | R10 R11 R12 | K1 K2 K3 K4 K5 | B2 B3 B4 B5"
FIVE_PAIRS = "R1 R1 | R4 R4 | Y2 Y2 | Y8 Y8 | K5 K5"


def faces(state, index):
    return " ".join(placed.face.name for placed in state.hand.sets[index].tiles)


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith(("101", "cafe"))])
def test_each_recorded_case_ends_as_expected(name, tmp_path):
    try:
        record = read_record(CASES / f"{name}.jsonl")
    except BadRecord as error:
        assert {"illegal_line": error.line} == EXPECTED[name]
    else:
        assert {"scores": list(replay(record).scores)} == EXPECTED[name]
        write_record(tmp_path / "copy.jsonl", record)
        assert replay(read_record(tmp_path / "copy.jsonl")) == replay(record)


def test_the_starter_is_dealt_22_tiles_and_the_others_21():
    hand = dealt("").hand
    assert ([len(rack) for rack in hand.racks], len(hand.stock)) == ([22, 21, 21, 21], 20)
    assert refusal(dealt("B6"), "show") is Reason.NO_SHOW_RULE


@pytest.mark.parametrize(
    ("sets", "value"),
    [
        pytest.param(JUST_101, 101, id="exactly 101"),
        pytest.param("R13 Y13 K13 B13 | R10 R11 R12 | Y12 Y13 Y1", 111, id="a 1 after 13 is 1"),
        pytest.param("R13 Y13 K13 | R10 R11 R12 | B7=K11 K12 K13", 108, id="an okey starts a run"),
        pytest.param("R13 Y13 B7 | R10 R11 B7 | K9 K10 K11", 102, id="okeys in two sets"),
        pytest.param("R13 Y13 K13 | R10 R11 R12 | F B8 B9 B10", 106, id="a false joker is B7"),
        pytest.param(FIVE_PAIRS, 5, id="five pairs"),
        pytest.param(f"{FIVE_PAIRS} | K9 B7", 6, id="six pairs, one with an okey"),
        pytest.param(WHOLE_RACK, 48, id="all 21 tiles need no minimum"),
    ],
)
def test_these_open(sets, value):
    assert "lay" in view_for(dealt(sets), 0).can
    assert after(dealt(sets), f"lay {sets}").hand.openings[0].value == value


@pytest.mark.parametrize(
    ("sets", "reason"),
    [
        (JUST_101.replace("K1 ", ""), Reason.TOO_FEW_POINTS),
        (WHOLE_RACK[11:], Reason.TOO_FEW_POINTS),
        (FIVE_PAIRS[8:], Reason.TOO_FEW_PAIRS),
        (f"{JUST_101} | Y8 Y8", Reason.MIXED_OPENING),
        (f"{JUST_101} | Y13 Y1 Y2", Reason.NOT_A_SET),
        (f"{JUST_101} | Y8 F Y10", Reason.NOT_A_SET),
        (f"{JUST_101} | Y8 Y8 K8", Reason.NOT_A_SET),
        (f"{JUST_101} | Y8 B7=Y11 Y10", Reason.NOT_A_SET),
        (f"{JUST_101} | Y8 B7 B7", Reason.OKEY_UNCLEAR),
    ],
)
def test_these_do_not_open(sets, reason):
    assert refusal(dealt(sets), f"lay {sets}") is reason


def test_12_13_okey_is_read_first_as_11_12_13():
    readings = queries.readings(view_for(dealt("K12 K13 B7"), 0), parse_tiles("K12 K13 B7"))
    assert [queries.worth(reading) for reading in readings] == [36, 26]


@pytest.mark.parametrize(
    ("table", "move", "result"),
    [
        ("R4 R5 R6", "add 0 R3", "R3 R4 R5 R6"),
        ("R4 R5 R6", "add 0 R7", "R4 R5 R6 R7"),
        ("R11 R12 R13", "add 0 R1", "R11 R12 R13 R1"),
        ("R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13", "add 0 R1", "R1 R2 R3"),
        ("R4 Y4 B4", "add 0 K4", "R4 Y4 B4 K4"),
        ("R4 Y4 B7=K4", "add 0 K4", "R4 Y4 B4 K4"),
        ("R4 R5 B7=R6", "add 0 R3", "R3 R4 R5 R6"),
        ("B4 B5 B6", "add 0 F", "B4 B5 B6 B7"),
    ],
)
def test_these_can_be_added(table, move, result):
    assert faces(after(table_with(f"{move[6:]} K13", table), move), 0).startswith(result)


@pytest.mark.parametrize(
    ("table", "tile", "reason"),
    [
        pytest.param("R12 R13 R1", "R2", Reason.DOES_NOT_FIT, id="13-1-2"),
        pytest.param("R4 R5 B7=R6", "R6", Reason.DOES_NOT_FIT, id="an okey keeps its meaning"),
        pytest.param("R4 R5 R6", "F", Reason.DOES_NOT_FIT, id="a false joker is not wild"),
        pytest.param("R4 Y4 B4", "R4", Reason.DOES_NOT_FIT, id="a colour twice"),
        pytest.param("R4 Y4 B4 B7", "K4", Reason.DOES_NOT_FIT, id="a fifth tile"),
        pytest.param("R4 R4", "Y4", Reason.PAIRS_TAKE_NOTHING, id="a pair"),
        pytest.param("R4 R5 R6", "B7", Reason.OKEY_UNCLEAR, id="an okey with two ends"),
    ],
)
def test_these_cannot_be_added(table, tile, reason):
    assert refusal(table_with(f"{tile} K13", table), f"add 0 {tile}") is reason


def test_only_a_player_who_has_opened_may_add_and_pairs_count():
    assert refusal(table_with("R7 K13", "R4 R5 R6", opened=None), "add 0 R7") is Reason.OPEN_FIRST
    assert refusal(table_with("R7 K13", "R4 R5 R6", opened="pairs"), "add 0 R7") is None


def test_a_pairs_opener_lays_only_pairs():
    state = table_with("R1 R2 R3 R3 K13", opened="pairs")
    assert refusal(state, "lay R1 R2 R3") is Reason.PAIRS_ONLY
    assert refusal(state, "lay R3 R3") is None


@pytest.mark.parametrize(("rack", "move"), [("R7", "add 0 R7"), ("K1 K2 K3", "lay K1 K2 K3")])
def test_one_tile_always_stays_to_be_thrown(rack, move):
    state = table_with(rack, "R4 R5 R6")
    assert refusal(state, move) is Reason.KEEP_ONE
    assert move[:3] not in view_for(state, 0).can


@pytest.mark.parametrize(
    ("table", "tile"), [("R4 B7=R5 R6", "R5"), ("R4 Y4 B7=K4", "B4"), ("R9 B7", "R9")]
)
def test_the_real_tile_can_be_swapped_for_an_okey(table, tile):
    state = table_with(f"{tile} K1 K2 K13", table)
    swapped = after(state, f"swap 0 {tile} then lay K1 K2 B7")
    assert (faces(swapped, 1), swapped.hand.racks[0]) == ("K1 K2 K3", (Tile.K13,))
    assert refusal(state, "swap 0 K13 then lay K1 K2 B7") is Reason.NOT_THE_OKEYS_TILE


def test_the_tile_on_offer_comes_from_the_left():
    state = after(dealt("K2"), "throw K2", "take")
    assert (state.hand.turn, state.hand.taken, state.hand.piles[0]) == (1, Tile.K2, ())


def test_a_taken_tile_or_its_twin_must_go_on_the_table_before_the_throw():
    state = after(table_with("R7 K1 K13", "R4 R5 R6", offered="R7"), "take")
    assert refusal(state, "throw K13") is Reason.USE_THE_TAKEN_TILE
    assert refusal(after(state, "add 0 R7"), "throw K13") is None


def test_a_taken_tile_can_be_given_back_after_other_moves_and_then_one_must_draw():
    state = after(table_with("R7 K13", "R4 R5 R6", offered="Y2"), "take", "add 0 R7", "give_back")
    assert (state.hand.piles[3], state.scores[0]) == ((Tile.Y2,), 0)
    assert refusal(state, "take") is Reason.DRAW_AFTER_GIVING_BACK
    assert view_for(state, 0).can == ("draw",)


def test_an_unused_taken_tile_is_not_the_tile_to_throw():
    state = after(table_with("R7", "R4 R5 R6", offered="Y2"), "take")
    assert refusal(state, "add 0 R7") is Reason.KEEP_ONE_BESIDES_TAKEN


def test_the_house_may_forbid_12_13_1():
    state = table_with("R1 K12 K13 K1 Y5", "R11 R12 R13", run_12_13_1=False)
    assert refusal(state, "lay K12 K13 K1") is Reason.NOT_A_SET
    assert refusal(state, "add 0 R1") is Reason.DOES_NOT_FIT
    assert after(state, "throw R1").scores[0] == 0


@pytest.mark.parametrize(("at_once", "reason"), [(False, Reason.WAIT_A_TURN), (True, None)])
def test_the_house_may_allow_adding_on_the_opening_turn(at_once, reason):
    state = after(dealt(f"{JUST_101} R9 Y4 Y5 Y6", add_on_opening_turn=at_once), f"lay {JUST_101}")
    assert refusal(state, "add 1 R9") is reason
    assert refusal(state, "lay Y4 Y5 Y6") is None


@pytest.mark.parametrize(
    ("allowed", "table", "reason"),
    [
        (False, "K5 K5", Reason.SETS_ONLY),
        (True, "K5 K6 K7", Reason.NO_PAIRS_OPENER),
        (True, "K5 K5", None),
    ],
)
def test_the_house_may_allow_pairs_after_sets(allowed, table, reason):
    assert refusal(table_with("R3 R3 K13", table, pairs_after_sets=allowed), "lay R3 R3") is reason


@pytest.mark.parametrize(
    ("rule", "keeping", "replaying"),
    [
        ("replay", Reason.REPLAY_THE_OKEY, None),
        ("keep", None, None),
        ("off", Reason.NO_SWAP_RULE, Reason.NO_SWAP_RULE),
    ],
)
def test_the_house_decides_what_happens_to_a_swapped_okey(rule, keeping, replaying):
    state = table_with("R5 R7 K13", "R4 B7=R5 R6", okey_swap=rule)
    assert refusal(state, "swap 0 R5") is keeping
    assert refusal(state, "swap 0 R5 then add 0 B7=R3") is replaying
    assert refusal(state, "swap 0 R5 then add 0 R7") is (replaying or Reason.REPLAY_THE_OKEY)


@pytest.mark.parametrize(
    ("table", "equal", "better"),
    [
        ("Y4 Y5 Y6", JUST_101, JUST_101.replace("B2", "B1 B2")),
        ("K9 K9", FIVE_PAIRS, f"{FIVE_PAIRS} | B1 B1"),
    ],
)
def test_the_house_may_make_each_opening_beat_the_last_of_its_kind(table, equal, better):
    rack = f"{better} K12".replace("|", "")
    rising = table_with(rack, table, opened=None, rising_opening=True)
    assert refusal(rising, f"lay {equal}") is Reason.MUST_BEAT_OPENING
    assert refusal(rising, f"lay {better}") is None
    assert refusal(table_with(rack, table, opened=None), f"lay {equal}") is None


def test_under_cafe_rules_one_can_open_add_swap_and_keep_the_okey_in_one_turn():
    state = table_with(f"{JUST_101} Y5 Y7 Y11".replace("|", ""), "Y4 B7 Y6", opened=None, **CAFE)
    state = after(state, f"lay {JUST_101}", "add 0 Y7", "swap 0 Y5")
    assert state.hand.racks[0] == (Tile.Y11, Tile.B7)


def test_random_play_never_loses_a_tile_or_runs_out_of_moves():
    moves = random_soak(40, seed=1)
    assert {"draw", "take", "give_back", "lay", "add", "swap", "throw"} <= set(moves)
