"""The best turn under the café's rules. The indicator is B6, so the okey is B7."""

from dataclasses import replace

import pytest

from okey.engine import CAFE_PENALTIES, Opening, Throw, Tile, apply, queries, view_for
from okey.solver import add_all, best_turn
from okey.solver.effects import effects_of
from okey.solver.turns import plans_for, rank_of
from tests.solver.tight_turns import check_against_brute_force, small_openings, tight_position
from tools.support.positions import after, table_with

OPENS = "R13 Y13 K13 R12 Y12 K12 K9 K10 K11"
LOW_21 = "R1 R2 R3 R1 R2 R3 Y1 Y2 Y3 Y1 Y2 Y3 K1 K2 K3 K1 K2 K3 B1 B2 B3"


def cafe(rack, table="", **more):
    return table_with(rack, table, **CAFE_PENALTIES | more)


def played(state):
    """The state after the best turn, which must score just what it said that it would."""
    view = view_for(state, 0)
    plan = best_turn(view)
    effects = effects_of(view, plan)
    for move in (*plan.moves, Throw(plan.throw)):
        state, _events = apply(state, 0, move)
    assert effects.own == state.scores[0] - view.scores[0]
    return state


def test_no_sequence_of_moves_does_better_once_open():
    with small_openings():
        plans = [check_against_brute_force(seed, cafe=True) for seed in range(60)]
    assert sum(move.kind == "swap" for plan in plans if plan for move in plan.moves) > 10


def test_no_opening_does_better_with_all_that_may_follow_it():
    with small_openings():
        plans = [check_against_brute_force(n, cafe=True, opened=False) for n in range(40, 130)]
    assert sum(move.kind == "swap" for plan in plans if plan for move in plan.moves) > 5


def test_the_limit_counts_what_was_added_earlier_in_the_turn():
    state = after(cafe("R7 R8 R9 R3 K13 K1", "R4 R5 R6"), "add 0 R7")
    assert {add.tile.tile for add in add_all(view_for(state, 0))} == {Tile.R8, Tile.R3}
    assert sorted(played(state).hand.racks[0]) == [Tile.R9, Tile.K1]


def test_it_adds_less_when_the_limit_would_leave_only_costly_throws():
    state = played(cafe("R7 R8 R8", "R4 R5 R6", add_limit=1))
    assert (state.scores[0], len(state.hand.racks[0])) == (0, 2)


def test_a_1_goes_after_the_13_before_the_run_reaches_2():
    run = " ".join(f"R{number}" for number in range(4, 13))
    assert played(cafe("R2 R3 R13 R1 K5", run, run_12_13_1=True)).scores[0] == -101


@pytest.mark.parametrize("taken", [None, "B4"])
def test_the_fourth_is_added_and_the_okey_won_in_one_turn(taken):
    state = cafe("K4" if taken else "K4 B4", "R4 Y4 B7", offered=taken)
    state = played(after(state, "take") if taken else state)
    assert state.scores[0] == -202
    assert [(p.seat, p.why) for p in state.hand.result.penalties] == [(1, "lost_okey")]


def test_a_tile_that_would_win_an_okey_is_not_thrown():
    rack, table = "K13 Y1 Y5", "K11 K12 B7=K13"
    assert best_turn(view_for(cafe(rack, table, opened=None), 0)).throw is Tile.Y5
    free = cafe(rack, table, opened=None, swap_throw_penalty=False)
    assert best_turn(view_for(free, 0)).throw is Tile.K13


def test_an_opening_need_not_beat_a_partners_unless_the_rules_say_so():
    def opens(over_partner):
        rules = {"teams": True, "rising_opening": True, "rising_over_partner": over_partner}
        state = cafe(f"{OPENS} Y1 Y5", opened=None, **rules)
        hand = replace(state.hand, openings=(None, None, Opening(False, 130, 2), None))
        return bool(best_turn(view_for(replace(state, hand=hand), 0)).moves)

    assert (opens(False), opens(True)) == (True, False)


def test_a_big_opening_is_worth_leaving_a_few_more_points():
    rack, table = f"{OPENS} R11 Y11 B11 R4 Y4 K4 Y5 B8 B1 K5", "Y1 Y2 Y3 | K1 K2 K3"
    assert played(cafe(rack, table, opened=None)).scores[0] == -101
    assert played(cafe(rack, table, opened=None, big_opening=None)).hand.openings[0].value == 138


@pytest.mark.parametrize(("double", "score"), [("always", -404), ("first", -202)])
def test_an_okey_won_on_the_opening_turn_finishes(double, score):
    state = cafe(f"{OPENS} R5", "R4 B7 R6", opened=None, one_turn_double=double)
    assert played(state).scores[0] == score


def test_an_okey_won_on_the_opening_turn_does_not_count_towards_it():
    state = cafe("R13 Y13 R12 Y12 K12 K9 K10 K11 R5 Y1", "R4 B7 R6", opened=None)
    assert best_turn(view_for(state, 0)).moves == ()


def test_an_opening_holds_a_tile_back_so_that_the_taken_tile_can_win_an_okey():
    state = after(cafe(f"{OPENS} K8", "R4 B7 R6", opened=None, offered="R5"), "take")
    assert played(state).hand.result.with_okey


def test_21_tiles_need_no_minimum_and_the_last_can_still_win_an_okey():
    state = played(cafe(f"{LOW_21} K12", "K11 B7 K13", opened=None))
    assert state.hand.result.with_okey


def test_a_plan_says_what_it_earns_and_inflicts():
    rack = f"{OPENS} R11 Y11 B11 Y7 Y8 R5 B1 B3"
    view = view_for(after(cafe(rack, "R4 B7 R6", opened=None, offered="Y9"), "take"), 0)
    effects = effects_of(view, best_turn(view))
    scored = {(p.seat, p.why, p.points) for p in effects.penalties}
    assert scored == {(0, "big_opening", -101), (3, "feed", 90), (1, "lost_okey", 101)}
    assert effects.inflicted == 191


def test_of_equal_turns_it_takes_the_one_that_costs_an_opponent_an_okey():
    state = played(cafe("K4 B1 B11 Y13", "R4 Y4 B7 | K7 K8 K9", group_swap="any"))
    assert state.scores[1] == 101


def test_the_plans_stay_in_order_where_a_free_throw_makes_an_opening_big():
    with small_openings():
        turn = queries.turn_of(view_for(tight_position(1472, cafe=True, opened=False), 0))
        ranks = [rank_of(turn, plan) for plan in plans_for(turn)]
    assert ranks == sorted(ranks)


def test_the_other_plans_follow_in_order():
    turn = queries.turn_of(view_for(cafe("R5 R7 K1 K12 Y9", "R4 B7 R6"), 0))
    plans = list(plans_for(turn))
    ranks = [rank_of(turn, plan) for plan in plans]
    assert ranks == sorted(ranks)
    assert {any(move.kind == "swap" for move in plan.moves) for plan in plans} == {False, True}
