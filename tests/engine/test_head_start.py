import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from okey.arena.protocol import view_fields
from okey.cli import main
from okey.engine import Refused, Rules, end_early, new_game, view_for
from okey.errors import BadInput
from okey.formats.notation import parse_rules
from okey.play.record import header_line, read_record, replay, write_record
from tools.soak import random_hand
from tools.support.results import won

SAMPLE = Path(__file__).parents[1] / "samples" / "record-v1-ended-early.jsonl"


def test_it_is_added_in_classic_and_taken_off_in_101():
    assert new_game(Rules(players=3, points=10, head_start=(4, 0, 1))).scores == (14, 10, 11)
    assert new_game(Rules(game="101", players=2, head_start=(0, 50))).scores == (0, -50)


@settings(max_examples=6, deadline=None, derandomize=True)
@given(st.sampled_from(["classic", "101"]), st.tuples(*[st.integers(0, 999)] * 4), st.integers())
def test_it_changes_nothing_in_a_hand_but_where_the_scores_began(game, ahead, seed):
    level = Rules(game=game, teams=seed % 2 == 1)
    gains = []
    for rules in (level, replace(level, head_start=ahead)):
        *_, (_move, end) = random_hand(rules, Random(seed))
        gains.append([a - b for a, b in zip(end.scores, rules.starting_scores, strict=True)])
    assert gains[0] == gains[1]


def test_in_teams_it_counts_for_the_pair():
    assert replay(won(teams=True, head_start=(0, 5, 0, 0))).winners == (1, 3)


def test_it_is_written_only_where_it_is_set_and_outside_bots_see_it():
    assert header_line(Rules(head_start=(0, 0, 0, 0))) == header_line(Rules())
    assert "head_start" not in header_line(Rules())
    view = view_for(replay(won(head_start=(0, 5, 0, 0))), 1)
    assert view_fields(view)["rules"]["head_start"] == [0, 5, 0, 0]


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ([4, 0], "needs 4 numbers, one for each seat, not 2"),
        ([0, 0], "needs 4 numbers"),
        ([-1, 0, 0, 0], "from 0 to 999"),
        ([1000, 0, 0, 0], "from 0 to 999"),
        ([1.5, 0, 0, 0], '"head_start" must be a whole number'),
        ([True, 0, 0, 0], '"head_start" must be a whole number'),
        (4, '"head_start" must be a list'),
    ],
)
def test_a_bad_one_is_explained(value, message):
    with pytest.raises(BadInput, match=message):
        parse_rules({"head_start": value})


def test_seats_that_stay_keep_theirs():
    rules = Rules(teams=True).with_head_start(1, 4).with_head_start(3, 2)
    assert rules.with_players(2) == Rules(players=2, head_start=(0, 4))
    assert rules.with_players(3).with_players(4).head_start == (0, 4, 0, 0)


def test_check_reads_the_sample_that_has_one_and_was_ended_early(capsys, tmp_path):
    assert main(["check", "--json", str(SAMPLE)]) == 0
    report = {"scores": [8, 7, 13, 7], "over": True, "winners": [2], "ended_early": True}
    assert json.loads(capsys.readouterr().out) == report
    assert main(["check", str(SAMPLE)]) == 0
    told = capsys.readouterr().out
    assert "Seat 2: 13, with a head start of 6" in told and "ended it early" in told
    write_record(tmp_path / "copy.jsonl", record := read_record(SAMPLE))
    assert read_record(tmp_path / "copy.jsonl") == record
    assert view_for(replay(record), replay(record).hand.turn).can == ()
    with pytest.raises(Refused):
        end_early(replay(record))
