"""The review leads with what cost most, and what it says that a move cost is on the score."""

from dataclasses import replace

import pytest

from okey.coach.advice import advise
from okey.coach.review import Turn, judge, review
from okey.engine import CAFE_PENALTIES, Throw, Tile, apply, view_for
from tools.support.hands import penalties
from tools.support.positions import SETS, move_from, state_with, table_with

OPENS = "R11 R12 R13 K10 Y10 B10 K12 Y12 B12"
WAITS = "R11 R12 K11 K12 K13 Y9 Y10 Y11 Y1 K5 B2"


def reviewed(state, *moves):
    """Seat 0's review. After these moves, everyone draws and throws what came until the end."""
    turns, script = [], list(moves)
    while state.in_play:
        view = view_for(state, state.hand.turn)
        text = script.pop(0) if script else "draw" if view.must_draw else f"throw {view.rack[-1]}"
        move = advise(view).move if text == "hint" else move_from(text)
        turns += [Turn(view, move)] * (view.seat == 0)
        state, _events = apply(state, view.seat, move)
    return review(turns, view_for(state, 0))


def with_stock(state, *tiles):
    return replace(state, hand=replace(state.hand, stock=tiles))


def test_a_missed_opening_leads_and_says_what_it_cost():
    found = reviewed(table_with(f"{OPENS} Y1 K4", opened=None, stock=0), "throw K4")
    (moment,) = found.moments
    assert (moment.better.kind, moment.points, found.summary) == ("lay", 202, "")
    assert moment.cost == "You never opened, and that cost you 202 points."


def test_a_missed_finish_costs_the_finish_and_the_rack():
    (moment,) = reviewed(table_with("R4 K9", "R1 R2 R3", stock=0), "throw K9").moments
    assert moment.cost == "Missing that finish cost you 105 points."


def test_a_penalty_comes_before_an_earlier_and_cheaper_slip():
    state = table_with("R13 K9 K1 Y3", "R10 R11 R12 | Y6 Y7 Y8", players=2, others=["B1 B3 K7"])
    state = with_stock(state, Tile.K6, Tile.Y5)
    found = reviewed(state, "throw K1", "draw", "throw K6", "draw", "throw Y5")
    assert [moment.played.tile for moment in found.moments] == [Tile.Y5, Tile.K1]
    assert found.moments[0].points == 114 and "That throw cost you 101" in found.moments[0].cost
    assert found.moments[1].points == 13


def test_a_throw_that_spoilt_a_later_opening_is_blamed_for_the_202():
    state = table_with(WAITS, opened=None, players=2, others=["B1 B3 K7"])
    moves = "throw R12", "draw", "throw K2", "draw", "hint"
    first = reviewed(with_stock(state, Tile.K2, Tile.R13), *moves).moments[0]
    assert (first.played, first.points) == (Throw(Tile.R12), 202)
    assert "you could have opened later" in first.cost


@pytest.mark.parametrize(
    ("move", "summary"),
    [
        ("hint", "Not opening cost you 202 points. You played as I would: it was bad luck."),
        ("throw K13", "You never opened, and that cost you 202 points. Let us look back."),
    ],
)
def test_after_an_unopened_hand_even_a_small_departure_from_the_hint_is_shown(move, summary):
    state = table_with("K11 K12 K13 R1 Y5 B9", opened=None, players=2, others=["B1 B3 K7"])
    found = reviewed(with_stock(state, Tile.K2), move)
    assert found.summary == summary
    assert [moment.is_slip for moment in found.moments] == [True] * (move != "hint")


def test_a_feed_that_hops_would_have_risked_too_is_told_and_not_faulted():
    state = table_with("R13 B7", others=[WAITS], **CAFE_PENALTIES)
    moves = "throw R13", "take", "lay R11 R12 R13 | K11 K12 K13 | Y9 Y10 Y11"
    (moment,) = reviewed(with_stock(state, Tile.K2), *moves).moments
    assert (moment.is_slip, moment.praise, moment.points) == (False, False, 130)
    assert moment.words.startswith("The next player opened with it, and that cost you 130 points.")


def test_a_feed_is_no_fair_risk_when_the_tile_should_have_been_laid():
    state = table_with(f"{OPENS} Y1 K4", opened=None, others=[WAITS], **CAFE_PENALTIES)
    moves = "throw R13", "take", "lay R11 R12 R13 | K11 K12 K13 | Y9 Y10 Y11"
    (moment,) = reviewed(with_stock(state, Tile.K2), *moves).moments
    assert (moment.better.kind, moment.points) == ("lay", 202 + 130)


def test_a_lost_okey_is_traced_to_the_move_that_laid_it():
    state = table_with("R1 B7 R3 K9 Y5 B12", "K1 K2 K3", others=["R2 Y1 B3 K7"], **CAFE_PENALTIES)
    moves = "lay R1 B7=R2 R3", "hint", "draw", "swap 1 R2", "throw Y1"
    first = reviewed(with_stock(state, Tile.K6), *moves).moments[0]
    assert (first.played.kind, first.points) == ("lay", 101)
    assert "A rival won that okey" in first.cost + first.words


def test_a_classic_finish_that_was_passed_up_says_what_the_hand_then_lost():
    rival = "R4 R5 R6 Y1 Y2 Y3 B1 B2 B3 K1 K2 K3 K4 K5"
    state = state_with(f"{SETS} B11", rival)
    found = reviewed(state, "throw R1", "draw", "hint")
    assert found.moments[0].cost == "A rival finished instead, and you lost 2 points."


def test_hops_would_change_nothing_only_if_every_move_was_his():
    state = table_with("K9 Y9 R1", "B1 B2 B3", stock=0)
    assert "would not change a thing" in reviewed(state, "hint").summary
    other = {Tile.K9: "Y9", Tile.Y9: "K9"}[advise(view_for(state, 0)).move.tile]
    assert "did not always play my way" in reviewed(state, f"throw {other}").summary


def test_in_real_hands_every_penalty_outranks_praise_and_the_better_move_is_teach_mes():
    slips = 0
    for turns, state in penalties.hands(3):
        for seat in range(4):
            ending = view_for(state, seat)
            found = review([turn for turn in turns if turn.view.seat == seat], ending).moments
            dearest = max((p.points for p in ending.penalties if p.seat == seat), default=0)
            assert max((moment.points for moment in found), default=0) >= dearest
            assert not any(moment.praise for moment in found[:-1])
            for moment in filter(lambda moment: moment.is_slip, found):
                assert moment.better == advise(moment.view).move
                assert not judge(moment, moment.played).good
                slips += 1
    assert slips > 10
