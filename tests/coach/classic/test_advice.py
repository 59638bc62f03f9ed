"""Teach me's claims, checked with the solver's plain distance and the referee's idea of a set."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations

import pytest

from okey.bots.classic.expected_value import ExpectedValue
from okey.coach.advice import advise, progress
from okey.coach.classic.advice import reasoned_move
from okey.coach.classic.reasons import Why
from okey.coach.reasons import Common
from okey.engine import (
    Draw,
    Drew,
    Finish,
    Show,
    Take,
    Threw,
    Throw,
    Tile,
    Took,
    is_run,
    is_set,
    parse_tiles,
    queries,
)
from okey.engine.tiles import without
from okey.solver import arrange, distance, most_pairs, pairs_distance
from tools.support.hands.classic import THREE_SETS, hoped_for, offered, throwing, turns
from tools.support.positions import PAIRS, SETS
from tools.support.throw_claims import check_a_throw

DRAWS = {Why.DRAW_NO_HELP, Why.DRAW_NO_PAIR, Why.DRAW_HAS_TWIN, Why.DRAW_DEAD_END}
RUNS = {Why.TAKE_FOR_RUN, Why.TAKE_FOR_LONG_RUN}
THREES = {Why.TAKE_FOR_RUN, Why.TAKE_FOR_GROUP}


def holds_for_a_fetch(view, move, claim):
    okey, tile, larger = view.okey, claim.tile, (*view.rack, view.offered)
    now, then = distance(view.rack, okey), distance(larger, okey)
    assert claim.tile is view.offered
    assert move == (Draw() if claim.why in DRAWS else Take())
    match claim.why:
        case Why.TAKE_TO_FINISH:
            return then == 0
        case Why.TAKE_OKEY:
            return tile is okey
        case (
            Why.TAKE_FOR_RUN | Why.TAKE_FOR_LONG_RUN | Why.TAKE_FOR_GROUP | Why.TAKE_FOR_FULL_GROUP
        ):
            assert claim.count == 1 + len(claim.about)
            assert (claim.count == 3) == (claim.why in THREES)
            orders, run = permutations((tile, *claim.about)), claim.why in RUNS
            return then <= now and any(is_set(o, okey) and is_run(o, okey) == run for o in orders)
        case Why.TAKE_FOR_PAIRS:
            return most_pairs(view.rack, okey) < claim.count == most_pairs(larger, okey)
        case Why.TAKE_TO_GET_CLOSER:
            return claim.count == then < now
        case Why.TAKE_TO_WIDEN:
            loose = set(arrange(view.rack, okey).loose)
            threes = (
                order for two in combinations(loose, 2) for order in permutations((tile, *two))
            )
            assert not any(is_set(three, okey) for three in threes)
            holding = replace(queries.after(view, Take()), can=("throw",))
            kept = without(larger, reasoned_move(holding)[0].tile)
            return distance(kept, okey) == now and hoped_for(view, kept) > hoped_for(
                view, view.rack
            )
        case Why.DRAW_NO_HELP | Why.DRAW_HAS_TWIN:
            return then == now and (claim.why is Why.DRAW_HAS_TWIN) == (tile in view.rack)
        case Why.DRAW_NO_PAIR:
            return then == now and most_pairs(larger, okey) == most_pairs(view.rack, okey)
        case Why.DRAW_DEAD_END:
            nearer = [rack for t in larger if distance(rack := without(larger, t), okey) < now]
            return nearer and all(hoped_for(view, rack) <= view.unseen()[okey] for rack in nearer)


def check(view):
    move, claim = reasoned_move(view)
    assert queries.why_not(view, move) is None
    assert Counter(claim.about) <= Counter(view.rack)
    assert len(advise(view).words) < 100
    if isinstance(move, Show):
        holds = (claim.why, claim.tile) == (Why.SHOW, view.indicator)
    elif isinstance(move, Finish):
        pairs = pairs_distance(without(view.rack, move.tile), view.okey) == 0
        doublings = (move.tile is view.okey) + (pairs and view.rules.pairs_double)
        holds = (claim.why, claim.tile, claim.count) == (Why.FINISH, move.tile, 2 << doublings)
    elif isinstance(move, Throw):
        holds = move.tile is claim.tile is not view.okey and check_a_throw(view, claim)
    else:
        holds = holds_for_a_fetch(view, move, claim)
    assert holds, (claim, view)
    return claim.why


def test_every_claim_is_true_in_a_sample_of_real_positions(reasoned_once):
    assert len({check(view) for view, _move in turns()[:250]}) >= 10


@pytest.mark.thorough
def test_every_claim_is_true_in_the_positions_of_real_hands(reasoned_once):
    reasons = Counter(check(view) for view, _move in turns())
    assert reasons.total() > 600
    assert len(reasons) >= 13
    assert reasons[Why.CAN_SPARE] + reasons[Common.LATER] < reasons.total() / 20
    assert all(reasons[why] for why in (Common.THEY_THREW, Common.THEY_TOOK, Common.SUITS_THEM))


def test_its_throws_give_up_next_to_nothing_by_hards_evaluation(reasoned_once):
    advised = best = 0.0
    for view, move in turns()[:250]:
        if isinstance(move, Throw) and Finish.kind not in view.can and Show.kind not in view.can:
            worths = ExpectedValue(view).careful_throws(view.rack)
            advised += worths[advise(view).move.tile]
            best += max(worths.values())
    assert advised > 0.99 * best > 0


@pytest.mark.parametrize(
    ("view", "words"),
    [
        (throwing(f"{SETS} B6"), "Your blue 6 matches the indicator! Press the eye"),
        (throwing(f"{PAIRS} B7"), "Press the flag to finish."),
        (throwing(f"{THREE_SETS} K3 K4 K4 B12"), "Throw one black 4: you have two."),
        (throwing(f"{THREE_SETS} K3 K4 K10 B12"), "it has no friends on your rack"),
        (throwing(f"{THREE_SETS} K3 K4 B12 K13"), "is likelier to suit the next player"),
        (offered("K13", f"{THREE_SETS} K11 K12 B2"), "with it you can finish!"),
        (offered("B7", f"{THREE_SETS} K5 B12 Y1"), "Take the okey!"),
        (offered("K4", f"{THREE_SETS} K11 K12 B2"), "is no help. Hope for a black 10!"),
        (offered("F", f"{THREE_SETS} K11 K12 B2"), "no help. A false joker is not wild."),
        (throwing("R1 R2 R3 Y1 Y2 Y3 Y4 R12 Y12 B12 K12 K3 K4 B3 F"), "A false joker is not wild."),
        (offered("Y10", "Y2 Y2 R8 R8 K9 K9 Y6 B8 R10 B10 Y11 R12 Y12 R13"), "makes no new pair"),
        (offered("K4", f"{THREE_SETS} K3 K1 B12", "K2"), "then more tiles can help you"),
        (offered("K3", f"{THREE_SETS} K5 B12 Y1", "K4 K4"), "needs tiles that are gone"),
    ],
)
def test_it_says_why_in_plain_words(view, words):
    check(view)
    assert words in advise(view).words


@pytest.mark.parametrize(
    ("rack", "gone", "words"),
    [
        ("K3 K5 B11 B13", "K4 K4", "their run needs a black 4, and none is left."),
        ("B12 B1 Y10 Y12", "B13 B13", "its run needs a blue 13, and both are gone."),
    ],
)
def test_a_dead_wait_is_named(rack, gone, words):
    check(view := throwing(f"{THREE_SETS} {rack}", gone))
    assert advise(view).words.endswith(words)


def test_it_does_not_advise_a_show_that_would_hand_a_rival_the_game():
    view = throwing(f"{THREE_SETS} K3 K5 B12 B6")
    assert advise(replace(view, scores=(9, 1, 9, 9))).move == Show()
    assert advise(replace(view, scores=(3, 1, 9, 9))).move != Show()


def test_only_the_seat_that_is_to_move_is_advised():
    with pytest.raises(ValueError, match="only the seat"):
        advise(replace(throwing(SETS), can=()))


def test_progress_lists_the_tiles_that_would_help_with_their_unseen_copies():
    found = progress(offered("R13", f"{THREE_SETS} K3 K4 B12", "K2 K5 K5"))
    assert (found.distance, dict(found.live)) == (1, {Tile.K2: 1, Tile.B7: 2})


def test_the_last_copy_of_a_helpful_tile_is_not_lost_when_it_lies_on_the_left():
    found = progress(offered("K5", f"{THREE_SETS} K3 K4 B12", "K5"))
    assert (found.offered, Tile.K5 in dict(found.live)) == (Tile.K5, False)
    assert progress(offered("R13", f"{THREE_SETS} K3 K4 B12")).offered is None


@pytest.mark.parametrize(
    ("history", "words"),
    [
        ([Threw(1, Tile.B12)], "Throw the blue 12: the next player threw one too."),
        (
            [Threw(0, Tile.B12), Drew(1, None)],
            "Throw the blue 12: the next player left one before.",
        ),
        ([Took(1, Tile.K11)], "but the next player took a black 11."),
    ],
)
def test_of_two_useless_tiles_it_throws_the_one_that_the_next_player_wants_less(history, words):
    check(view := replace(throwing(f"{THREE_SETS} K3 K4 B12 K13"), history=tuple(history)))
    assert words in advise(view).words


def test_a_take_that_completes_a_group_is_called_that_though_it_is_no_nearer_a_finish():
    rack = parse_tiles("R4 R6 R10 R12 Y8 Y11 B4 B5 B6 B8 K6 K7 K8 K11")
    view = replace(offered("R8", SETS), rack=rack, indicator=Tile.R3)
    assert distance((*rack, Tile.R8), view.okey) == distance(rack, view.okey)
    assert check(view) is Why.TAKE_FOR_GROUP
