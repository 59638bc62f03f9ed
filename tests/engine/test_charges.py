"""The scores of Okey 101. The indicator is B6, so the okey is B7."""

from dataclasses import replace

import pytest

from okey.engine import Opening, Reason, Rules, start_hand
from okey.engine.scoring import winners
from tests.engine.racks import WHOLE_RACK, dealt
from tools.support.positions import after, deal_with, refusal, table_with

RACKS = ("R10 Y2 F", "K3 K9", "Y5 Y6")


def ending(rack, opened="sets", others=RACKS, **rules):
    """Seat 1 has opened with sets, seat 2 with pairs, and seat 3 not at all."""
    state = table_with(rack, "R4 R5 R6", opened=opened, others=others, **rules)
    openings = (*state.hand.openings[:2], Opening(True, 5, 2), None)
    return replace(state, hand=replace(state.hand, openings=openings))


@pytest.mark.parametrize("word", ["throw", "finish"])
def test_a_plain_finish_charges_the_rack_twice_the_rack_for_pairs_and_202_unopened(word):
    assert after(ending("K13"), f"{word} K13").scores == (-101, 19, 24, 202)


@pytest.mark.parametrize(
    ("tile", "opened", "multiplier"), [("B7", "sets", 2), ("K13", "pairs", 2), ("B7", "pairs", 4)]
)
def test_an_okey_and_a_pairs_opening_each_double_a_finish(tile, opened, multiplier):
    scores = after(ending(tile, opened), f"throw {tile}").scores
    assert scores == tuple(multiplier * score for score in (-101, 19, 24, 202))


@pytest.mark.parametrize(("tile", "multiplier"), [("K13", 2), ("B7", 4)])
def test_opening_and_finishing_in_one_turn_doubles(tile, multiplier):
    state = after(dealt(f"{WHOLE_RACK} {tile}"), f"lay {WHOLE_RACK}", f"throw {tile}")
    assert state.scores == (-101 * multiplier, *[202 * multiplier] * 3)


def test_all_three_doublings_make_eight():
    pairs = "|".join(f"{colour}{n} {colour}{n}" for colour in "YK" for n in (1, 2, 8, 9, 11))
    state = table_with(
        f"{pairs} R7 B7".replace("|", " "), "R4 R5 R6", opened=None, add_on_opening_turn=True
    )
    assert after(state, f"lay {pairs}", "add 0 R7", "throw B7").scores[0] == -808


def test_an_okey_on_the_rack_counts_101_and_a_false_joker_its_number():
    state = ending("K13", others=("B7 R1", "B7 F", "Y5"))
    assert after(state, "throw K13").scores == (-101, 102, 216, 202)


def test_the_finishers_partner_scores_nothing():
    assert after(ending("B7", teams=True), "throw B7").scores == (-202, 38, 0, 404)


def test_an_empty_stock_ends_the_hand_with_no_finisher_and_no_doubling():
    state = after(ending("K13 Y9", "pairs", stock=0), "throw K13")
    assert (state.scores, state.results[0].finisher) == ((18, 19, 24, 202), None)


def test_forty_turns_without_a_draw_end_the_hand():
    state = ending("K13 Y9")
    stalled = replace(state, hand=replace(state.hand, turns_without_draw=40))
    assert after(state, "throw K13").in_play
    assert not after(stalled, "throw K13").in_play


@pytest.mark.parametrize("opened", ["sets", None])
@pytest.mark.parametrize(("tile", "cost"), [("B7", 101), ("R7", 101), ("R8", 0), ("F", 0)])
def test_throwing_an_okey_or_a_tile_that_fits_costs_101_once(tile, cost, opened):
    state = table_with(f"{tile} K13", "R4 R5 R6 | Y7 K7 F", opened=opened)
    assert after(state, f"throw {tile}").scores == (cost, 0, 0, 0)


def test_the_finishing_throw_is_free_and_a_penalty_is_never_multiplied():
    assert after(ending("R7"), "throw R7").scores[0] == -101
    state = ending("R7 K13", others=("B7", "K3", "Y5"))
    state = after(state, "throw R7", "take", "add 0 R7", "throw B7")
    assert state.scores[:2] == (13 * 2 + 101, -202)
    assert state.results[0].charges[0].penalties == 101


def test_the_partner_of_a_finisher_still_pays_its_penalties():
    state = ending("R7 K13", others=("K2 Y9", "R8", "Y5"), teams=True)
    state = after(state, "throw R7", "take", "add 0 R7", "throw K2", "draw", "add 0 R8")
    state = after(state, f"throw {state.hand.racks[2][0]}")
    assert (state.scores[0], state.scores[2]) == (101, -202)


def test_only_the_last_tile_finishes():
    assert refusal(ending("K13 Y9"), "finish K13") is Reason.NOT_THE_LAST_TILE


def test_the_lowest_total_wins_after_the_last_hand_and_partners_add_up():
    scores = (-101, 10, 300, 10)
    assert winners(Rules(game="101"), scores, 8) == ()
    assert winners(Rules(game="101"), scores, 9) == (0,)
    assert winners(Rules(game="101", hands=3, teams=True), scores, 3) == (1, 3)
    assert after(ending("K13", hands=1), "throw K13").winners == (0,)


def test_the_next_hand_starts_with_a_bare_table_and_nobody_open():
    state = after(ending("K13"), "throw K13")
    state, _events = start_hand(state, deal_with("", "K1 K2 K3", starter=1, game="101"))
    assert (state.hand.sets, state.hand.openings) == ((), (None,) * 4)
    assert refusal(state, "lay K1 K2 K3") is Reason.TOO_FEW_POINTS
    assert state.scores == (-101, 19, 24, 202)
