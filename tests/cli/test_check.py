import json
from pathlib import Path

import pytest

from okey.cli import main
from okey.engine import Draw, Throw, apply
from okey.play.record import Played, Record, read_record, replay, write_record

TESTS = Path(__file__).parents[1]
SAMPLE = TESTS / "samples" / "record-v1.jsonl"


def test_json_gives_the_scores_and_winners(capsys):
    assert main(["check", "--json", str(SAMPLE)]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out) == {"scores": [0, 5, -3, -3], "over": True, "winners": [1]}
    assert printed.err == ""


def test_a_record_that_stops_in_a_hand_counts_the_show_so_far(capsys):
    assert main(["check", str(TESTS / "cases" / "classic-show.jsonl"), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer == {"scores": [19, 20, 19, 19], "over": False, "winners": []}


def test_people_get_sentences(capsys):
    assert main(["check", str(SAMPLE)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "The record is sound, with 11 moves.",
        "Seat 0: 0",
        "Seat 1: 5",
        "Seat 2: -3",
        "Seat 3: -3",
        "The game is over: seat 1 wins.",
    ]


@pytest.mark.parametrize(
    ("case", "line"),
    [
        ("cafe-feed", "Seat 0 pays 130 for the "),
        ("cafe-big-opening", "A big opening! Seat 0 scores "),
        ("cafe-lost-okey", "Seat 0 pays 101 for the okey that Seat 1 won."),
        ("101-throw-fits-table", " fits a set on the table."),
    ],
)
def test_each_penalty_is_told_under_its_hand(capsys, case, line):
    assert main(["check", str(TESTS / "cases" / f"{case}.jsonl")]) == 0
    _sound, hand, penalty, *_scores = capsys.readouterr().out.splitlines()
    assert hand == "Hand 1"
    assert line in penalty


def test_the_penalties_of_a_finished_hand_are_told_once(capsys, tmp_path):
    record = read_record(TESTS / "cases" / "cafe-feed.jsonl")
    state, entries = replay(record), list(record.entries)
    while state.in_play:
        seat = state.hand.turn
        move = Draw() if state.hand.must_draw else Throw(state.hand.racks[seat][-1])
        state, _events = apply(state, seat, move)
        entries.append(Played(seat, move))
    write_record(tmp_path / "hand.jsonl", Record(record.rules, tuple(entries)))
    assert main(["check", str(tmp_path / "hand.jsonl")]) == 0
    assert capsys.readouterr().out.count(" pays ") == len(state.results[0].penalties) > 1


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("cases/classic-draw-twice.jsonl", 'line 5: seat 1 cannot play "take"'),
        ("cases/expected.json", "line 1: expected one whole JSON object"),
        ("missing.jsonl", "cannot read"),
        ("cases", "cannot read"),
    ],
)
def test_a_bad_record_gets_one_line_and_status_two(capsys, path, cause):
    assert main(["check", "--json", str(TESTS / path)]) == 2
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert cause in line
    assert printed.out == ""
