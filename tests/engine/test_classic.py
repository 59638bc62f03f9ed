"""The indicator is B6 throughout, so the okey is B7."""

import json
from pathlib import Path

import pytest

from okey.engine import (
    GameEnded,
    HandEnded,
    Reason,
    Refused,
    Show,
    Showed,
    Tile,
    apply,
    is_set,
    parse_tiles,
    start_hand,
    view_for,
)
from okey.play.record import BadRecord, read_record, replay
from tools.support.positions import PAIRS, SETS, after, after_turns, deal_with, refusal, state_with

CASES = Path(__file__).parents[1] / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def finished(rack, tile="B2", **rules):
    return after(state_with(f"{rack} {tile}", **rules), f"finish {tile}")


def next_hand_won(state):
    """The next hand, which its starter finishes at once."""
    seat = state.next_starter
    deal = deal_with(*[""] * seat, f"{SETS} B2", starter=seat, players=state.rules.players)
    return after(start_hand(state, deal)[0], "finish B2")


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith("classic")])
def test_each_recorded_case_ends_as_expected(name):
    try:
        outcome = {"scores": list(replay(read_record(CASES / f"{name}.jsonl")).scores)}
    except BadRecord as error:
        outcome = {"illegal_line": error.line}
    assert outcome == EXPECTED[name]


@pytest.mark.parametrize(
    "rack",
    [
        pytest.param(SETS, id="runs and a group"),
        pytest.param("R12 R13 R1 Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B9 K9", id="12-13-1"),
        pytest.param("R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 R1", id="the longest run"),
        pytest.param("R1 B7 R3 Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B7 K9", id="okeys in two sets"),
        pytest.param("B7 B7 R3 Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B9 K9", id="okeys in one set"),
        pytest.param("B7 R13 R1 R4 Y4 B4 K4 R9 Y9 B9 K9 R6 Y6 K6", id="an okey starts a run"),
        pytest.param("F B8 B9 Y4 Y5 Y6 Y7 K10 K11 K12 K13 R7 F K7", id="false jokers as B7"),
        pytest.param("R3 R4 R5 R5 R6 R7 Y5 Y6 Y7 Y8 K1 K2 K3 K4", id="overlapping runs"),
    ],
)
def test_fourteen_tiles_in_sets_finish_and_are_laid_out(rack):
    state = finished(rack)
    result = state.hand.result
    assert (result.finisher, result.tile, state.scores) == (0, Tile.B2, (20, 18, 18, 18))
    assert all(is_set(tiles, Tile.B7) for tiles in result.sets)
    assert sorted(sum(result.sets, ())) == sorted(parse_tiles(rack))


@pytest.mark.parametrize(
    "rack",
    [
        pytest.param("R13 R1 R2 Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B9 K9", id="13-1-2"),
        pytest.param("R1 R2 F Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B9 K9", id="a false joker as wild"),
        pytest.param("R1 R2 R3 Y4 Y5 Y6 K10 K11 K12 R9 Y9 B9 K2 K3", id="two loose tiles"),
        pytest.param("R1 R2 R3 Y4 Y5 Y6 Y7 K10 K11 K12 R9 Y9 B9 K2", id="one loose tile"),
        pytest.param("R1 R2 R3 Y4 Y5 Y6 K10 K11 K12 R9 Y9 B9 K2 K2", id="sets and a pair"),
        pytest.param("R1 R1 R4 R4 Y2 Y2 Y8 Y8 K4 K5 K6 R9 Y9 B9", id="pairs and sets"),
        pytest.param("R1 R1 R4 R4 Y2 Y2 Y8 Y8 B11 B11 K5 K5 K13 R13", id="a two-colour pair"),
        pytest.param("R1 R1 R4 R4 Y2 Y2 Y8 Y8 B11 B11 K5 K5 K13 F", id="a false joker's pair"),
    ],
)
def test_other_racks_do_not_finish(rack):
    state = state_with(f"{rack} B2")
    assert refusal(state, "finish B2") is Reason.NOT_A_FINISH
    assert "finish" not in view_for(state, 0).can


def test_a_winning_rack_does_not_finish_with_the_wrong_tile():
    assert refusal(state_with(f"{SETS} B2"), "finish R2") is Reason.NOT_A_FINISH


def test_a_taken_tile_can_complete_the_finish():
    state = after(state_with("R2", SETS.replace("R2", "B2")), "throw R2", "take", "finish B2")
    assert state.scores == (18, 20, 18, 18)


def test_finishing_is_a_choice():
    state = state_with(f"{SETS} B2")
    assert view_for(state, 0).can == ("throw", "finish")
    assert after(state, "throw B2").in_play


@pytest.mark.parametrize(
    ("rack", "tile", "rules", "loss"),
    [
        (SETS, "B2", {}, 2),
        (SETS, "F", {}, 2),
        (SETS, "B7", {}, 4),
        (PAIRS, "B2", {}, 4),
        (PAIRS, "B7", {}, 8),
        (PAIRS.replace("K13 K13", "F F"), "B2", {}, 4),
        (PAIRS.replace("K13 K13", "B7 B7"), "B2", {}, 4),
        (PAIRS.replace("K5 K13", "B7 B7"), "B2", {}, 4),
        (PAIRS, "B2", {"pairs_double": False}, 2),
        (PAIRS, "B7", {"pairs_double": False}, 4),
    ],
)
def test_opponents_lose_two_doubled_for_the_okey_and_for_pairs(rack, tile, rules, loss):
    assert finished(rack, tile, **rules).scores == (20, 20 - loss, 20 - loss, 20 - loss)


def test_a_rack_that_is_both_pairs_and_sets_counts_as_pairs():
    result = finished("R1 R2 R3 R1 R2 R3 K5 K6 K7 K8 K5 K6 K7 K8").hand.result
    assert (result.with_pairs, result.changes) == (True, (0, -4, -4, -4))


def test_a_partner_loses_nothing_to_a_finish_or_a_show():
    assert finished(SETS, teams=True).scores == (20, 18, 20, 18)
    assert after(state_with("B6", teams=True), "show").scores == (20, 19, 20, 19)


def test_a_show_costs_each_opponent_one_and_the_tile_and_the_turn_are_kept():
    before = state_with("B6")
    state, events = apply(before, 0, Show())
    assert events == (Showed(0, Tile.B6, (0, -1, -1, -1)),)
    assert state.scores == (20, 19, 19, 19)
    assert (state.hand.racks, state.hand.turn) == (before.hand.racks, 0)


@pytest.mark.parametrize("earlier", [(), ("draw",), ("take",)])
def test_a_show_may_come_at_any_moment_of_the_first_turn(earlier):
    state = after_turns(state_with("", "", "", "B6"), 3)
    assert after(state, *earlier, "show").scores == (19, 19, 19, 20)


def test_a_twin_that_arrives_on_the_first_turn_may_be_shown():
    state = after_turns(state_with(stock="B6"), 1)
    assert refusal(state, "show") is Reason.NO_TWIN
    assert refusal(after(state, "draw"), "show") is None


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_second_turn_is_too_late_to_show(players):
    state = after_turns(state_with("B6", players=players), players)
    assert refusal(state, "show") is Reason.TOO_LATE_TO_SHOW


def test_the_twin_is_shown_once_a_hand_even_if_it_changes_racks():
    state = after(state_with("B6"), "show")
    assert refusal(state, "show") is Reason.ALREADY_SHOWN
    assert refusal(after(state, "throw B6", "take"), "show") is Reason.ALREADY_SHOWN


def test_a_table_may_play_without_the_show():
    assert refusal(state_with("B6", show_indicator=False), "show") is Reason.NO_SHOW_RULE


def test_a_show_stands_when_the_hand_has_no_winner():
    state = after_turns(after(state_with("B6"), "show"), 49)
    assert (state.in_play, state.scores) == (False, (20, 19, 19, 19))


def test_only_the_scores_last_into_the_next_hand():
    ended = after(state_with(f"{SETS} B6"), "show", "throw B6", "take")
    ended = after_turns(ended, 49)
    state, _ = start_hand(ended, deal_with("", "B6", starter=1))
    assert (state.hand.piles, len(state.hand.history)) == (((),) * 4, 1)
    assert after(state, "show").scores == (19, 19, 18, 18)


@pytest.mark.parametrize(("points", "over"), [(1, True), (2, True), (3, False)])
def test_the_game_ends_when_anyone_is_at_zero_or_below(points, over):
    assert finished(SETS, points=points).winners == ((0,) if over else ())


def test_a_show_can_end_the_game_at_once():
    state, events = apply(state_with("B6", points=1), 0, Show())
    assert [type(event) for event in events] == [Showed, HandEnded, GameEnded]
    assert (state.scores, state.winners) == ((1, 0, 0, 0), (0,))


def test_nothing_follows_the_end_of_the_game():
    state = finished(SETS, hands=1)
    assert refusal(state, "draw") is Reason.GAME_OVER
    with pytest.raises(Refused, match=Reason.GAME_OVER):
        start_hand(state, deal_with(starter=1))


def test_a_game_of_three_hands_ends_after_the_third_and_equal_scores_share_the_win():
    second = next_hand_won(finished(SETS, hands=3))
    assert not second.over
    third = next_hand_won(second)
    assert (third.scores, third.winners) == ((16, 16, 16, 14), (0, 1, 2))


def test_a_hand_with_no_winner_counts_towards_the_hands():
    assert after_turns(state_with(hands=1), 49).winners == (0, 1, 2, 3)


def test_the_highest_score_wins_whoever_finished_last():
    state = next_hand_won(finished(PAIRS, hands=2, players=2))
    assert (state.scores, state.winners) == ((18, 16), (0,))


def test_partners_win_together():
    assert finished(SETS, teams=True, hands=1).winners == (0, 2)
