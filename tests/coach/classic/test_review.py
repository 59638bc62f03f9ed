from dataclasses import replace

import pytest

from okey.coach.advice import advise
from okey.coach.review import Turn, judge, moments
from okey.engine import Draw, Take, Throw, Tile, queries
from okey.engine.tiles import without
from tools.support.hands.classic import (
    OKEY_TO_SPARE,
    THREE_SETS,
    hands,
    hoped_for,
    offered,
    throwing,
    turns,
)
from tools.support.positions import SETS, move_from

TWO_WAITS = throwing(f"{THREE_SETS} K3 K4 K6 B12", gone="K5")
COMPLETE = replace(throwing(f"{SETS} B1"), turns_played=24)
NEARER = replace(offered("K4", f"{THREE_SETS} K3 B12 Y13"), turns_played=25)


def reviewed(view, move):
    (moment,) = moments([Turn(view, move_from(move))])
    return moment


@pytest.mark.parametrize(
    ("view", "move", "better", "words"),
    [
        (offered("K13", f"{THREE_SETS} K11 K12 B2"), "draw", "take", "with it you can finish"),
        (NEARER, "draw", "take", "brings you closer"),
        (offered("B4", f"{THREE_SETS} K11 K12 Y1"), "take", "draw", "the blue 4 is no help"),
        (throwing(f"{THREE_SETS} K3 K4 B12 B6"), "throw B12", "show", "Show it first"),
        (COMPLETE, "throw B1", "finish", "Your rack was ready"),
        (throwing(f"{SETS} B7"), "finish R9", "finish", "lose 4 points instead of 2"),
        (throwing(f"{THREE_SETS} K3 B7 B12 Y13"), "throw B7", "throw", "Keep the okey"),
        (TWO_WAITS, "throw R2", "throw", "You need the red 2"),
        (TWO_WAITS, "throw K3", "throw", "Keep the black 3, and more tiles can help"),
    ],
)
def test_a_slip_is_shown_with_the_better_move(view, move, better, words):
    moment = reviewed(view, move)
    assert (moment.praise, moment.better.kind) == (False, better)
    assert words in moment.words
    assert judge(moment, moment.better).good
    assert not judge(moment, moment.played).good


def test_only_a_rare_feat_is_praised():
    moment = reviewed(throwing(f"{SETS} B7"), "finish B7")
    assert moment.praise and "4 points instead of 2" in moment.words
    assert not moments([Turn(NEARER, Take()), Turn(TWO_WAITS, Throw(Tile.B12))])


def test_waiting_for_an_okey_finish_is_a_slip_only_when_the_hand_is_about_to_end():
    early = throwing(OKEY_TO_SPARE)
    assert not moments([Turn(early, Throw(Tile.K1))])
    assert reviewed(replace(early, stock=1), "throw K1").better.kind == "finish"


def test_a_tile_that_is_kept_too_long_is_one_lesson_and_the_costliest_slip_leads():
    slips = [
        Turn(TWO_WAITS, Throw(Tile.R2)),
        Turn(TWO_WAITS, Throw(Tile.R3)),
        Turn(offered("K13", f"{THREE_SETS} K11 K12 B2"), Draw()),
        Turn(COMPLETE, Throw(Tile.B1)),
    ]
    assert len(moments(slips[:2])) == 1
    found = moments([Turn(throwing(f"{SETS} B7"), move_from("finish B7")), *slips[:3]])
    assert [moment.better.kind for moment in found] == ["take", "throw", "finish"]
    assert [moment.praise for moment in found] == [False, False, True]


def test_the_moments_of_real_hands_can_be_tried_again_and_their_counts_are_true(reasoned_once):
    counted = 0
    for hand in hands():
        for seat in range(2):
            found = moments([turn for turn in hand if turn.view.seat == seat])
            assert len(found) <= 3
            for moment in found:
                view = moment.view
                assert queries.why_not(view, moment.better) is None
                assert moment.praise or moment.better == advise(view).move
                assert set(moment.tiles) <= set(view.rack)
                assert judge(moment, moment.better).good
                assert judge(moment, moment.played).good == moment.praise
                if "and more tiles can help:" in moment.words:
                    worse, better = (
                        without(view.rack, m.tile) for m in (moment.played, moment.better)
                    )
                    assert hoped_for(view, better) > hoped_for(view, worse)
                    counted += 1
    assert counted


@pytest.mark.thorough
def test_the_review_agrees_with_teach_me_in_the_positions_of_real_hands(reasoned_once):
    takes = 0
    for view, _move in turns()[:220]:
        advised = advise(view).move
        assert all(moment.praise for moment in moments([Turn(view, advised)]))
        if advised == Take():
            assert reviewed(view, "draw").better == advised
            takes += 1
    assert takes > 20


def test_a_passed_up_take_keeps_a_place_among_costlier_slips():
    widening = Turn(offered("K4", f"{THREE_SETS} K3 K1 B12", "K2"), Draw())
    costly = [
        Turn(COMPLETE, Throw(Tile.B1)),
        Turn(throwing(f"{THREE_SETS} K3 K4 B12 B6"), Throw(Tile.B12)),
        Turn(TWO_WAITS, Throw(Tile.R2)),
    ]
    assert Take() in [moment.better for moment in moments([*costly, widening])]
