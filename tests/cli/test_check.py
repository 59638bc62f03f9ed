import json
from pathlib import Path

import pytest

from okey.cli import main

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
