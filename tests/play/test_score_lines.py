from dataclasses import replace

import pytest

from okey.engine import Charge, Rules, view_for
from okey.play import verdict
from okey.play.record import Record, replay
from okey.play.score_lines import hand_points, lines, sides
from tools.support.hands.cafe import ONE_ROUND, THE_FINISH, costly_hand
from tools.support.tours.common import played_on


def sums(view):
    seats = range(view.rules.players)
    return tuple(sum(line.points[seat] for line in lines(view)) for seat in seats)


def test_the_lines_add_up_to_the_scores_after_every_move_of_a_costly_hand():
    moves = (*ONE_ROUND, *THE_FINISH)
    for made in range(len(moves) + 1):
        view = view_for(replay(costly_hand(*moves[:made])), 0)
        assert sums(view) == view.scores == hand_points(view, 1)
    assert view.scores == (29, 256, 101, 202)


def test_the_lines_add_up_through_a_classic_game_with_shows_and_a_head_start():
    record = played_on(Record(Rules(teams=True, head_start=(0, 5, 0, 0))), 330)
    kinds = set()
    for moves in range(1, len(record.entries), 25):
        view = view_for(replay(replace(record, entries=record.entries[:moves])), None)
        assert sums(view) == view.scores
        kinds |= {line.kind for line in lines(view)}
    assert kinds == {"start", "in_play", "ending"}


def test_penalties_that_an_older_host_did_not_list_share_one_line():
    view = view_for(replay(costly_hand(*ONE_ROUND, *THE_FINISH)), 0)
    older = replace(view, results=(replace(view.result, penalties=()),))
    assert [line.words for line in lines(older)] == ["Costly throws", "End of hand 1"]
    assert sums(older) == view.scores


def test_partners_stand_together_from_the_viewer_on():
    assert sides(Rules(teams=True), 3) == [(3, 1), (0, 2)]
    assert sides(Rules(players=3), None) == [(0,), (1,), (2,)]


@pytest.mark.parametrize(
    ("paid", "bonus", "steps"),
    [
        (130, 0, "20 × 2 + 130 in penalties = 170"),
        (0, 101, "20 × 2 − 101 for a big opening = −61"),
        (50, 101, "20 × 2 + 50 in penalties − 101 for a big opening = −11"),
        (101, 101, "20 × 2 + 101 in penalties − 101 for a big opening = 40"),
    ],
)
def test_the_arithmetic_adds_penalties_after_multiplying(paid, bonus, steps):
    charge = Charge("sets", 20, False, 2, paid - bonus, 40 + paid - bonus)
    assert verdict.arithmetic(charge, bonus) == f"Left on the rack: {steps}"
    assert verdict.ending(charge) == "Left on the rack: 20 × 2 = 40"
