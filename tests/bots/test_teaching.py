"""Teach me's claims, checked with the solver's plain distance and the referee's idea of a set."""

from collections import Counter
from dataclasses import replace
from itertools import chain, permutations

import pytest

from okey.bots.classic.expected_value import Foresight
from okey.coach.advice import advise, progress, reasoned_move
from okey.coach.classic import reasons as why
from okey.coach.classic.text import tiles_for, words_for
from okey.engine import Draw, Finish, Show, Take, Throw, Tile, is_run, is_set, options
from okey.engine.tiles import FACES, without
from okey.solver import distance, most_pairs, pairs_distance, sets_distance
from tests.bots.hands import THREE_SETS, offered, throwing, turns
from tools.support.positions import PAIRS, SETS


def hoped_for(view, rack):
    """The unseen tiles that would bring fourteen nearer a finish."""
    now, unseen = distance(rack, view.okey), view.unseen()
    return sum(unseen[face] for face in unseen if distance((*rack, face), view.okey) < now)


def holds_for_a_fetch(view, move, reason):
    okey, larger = view.okey, (*view.rack, view.offered)
    now, then = distance(view.rack, okey), distance(larger, okey)
    assert reason.tile is view.offered
    assert move == (Draw() if isinstance(reason, why.NoHelp | why.DeadEnd) else Take())
    match reason:
        case why.TakeToFinish():
            return then == 0
        case why.TakeOkey(tile):
            return tile is okey
        case why.MakesSet(tile, mates, run):
            orders = permutations((tile, *mates))
            return then < now and any(is_set(o, okey) and is_run(o, okey) == run for o in orders)
        case why.MakesPair(pairs=pairs):
            return most_pairs(view.rack, okey) < pairs == most_pairs(larger, okey)
        case why.BringsCloser(distance=away):
            return away == then < now
        case why.WidensWait(tile, many, few):
            holding = replace(options.after(view, Take()), can=("throw",))
            kept = without(larger, reasoned_move(holding)[0].tile)
            counted = hoped_for(view, kept), hoped_for(view, view.rack)
            return distance(kept, okey) == now and counted == (many, few) and many > few
        case why.NoHelp(tile, held):
            return then == now and held == (tile in view.rack)
        case why.DeadEnd():
            nearer = [rack for t in larger if distance(rack := without(larger, t), okey) < now]
            return nearer and all(hoped_for(view, rack) <= view.unseen()[okey] for rack in nearer)


def holds_for_a_throw(view, move, reason):
    okey, tile, rest = view.okey, move.tile, without(view.rack, move.tile)
    now, then = distance(view.rack, okey), distance(rest, okey)
    others = [without(view.rack, other) for other in set(view.rack) - {tile, okey}]
    assert reason.tile is tile is not okey
    match reason:
        case why.GoingForPairs(paired=paired):
            nearer = pairs_distance(rest, okey) < sets_distance(rest, okey)
            return nearer and tile not in rest and len(paired) == 2 * most_pairs(rest, okey)
        case why.DeadWait(mate=mate, gone=gone):
            table = Counter(chain(*view.piles, [view.indicator]))
            between = is_run((tile, gone, mate), okey) or is_run((mate, gone, tile), okey)
            return table[gone] == 2 and mate in rest and between
        case why.Lonely():
            threes = ((tile, mate, third) for mate in set(rest) for third in FACES)
            orders = (o for three in threes if okey not in three for o in permutations(three))
            return tile not in rest and not any(is_set(order, okey) for order in orders)
        case why.SpareCopy():
            return tile in rest and then == now
        case why.OnlySpare():
            return then == now and all(distance(rack, okey) > now for rack in others)
        case why.KeepsLive(live=live):
            as_near = [rack for rack in others if distance(rack, okey) <= then]
            return live == hoped_for(view, rest) and all(
                hoped_for(view, r) <= live for r in as_near
            )
        case why.CanSpare():
            return then == now


def check(view):
    move, reason = reasoned_move(view)
    assert options.why_not(view, move) is None
    assert Counter(tiles_for(reason)) <= Counter(view.rack)
    assert len(words_for(reason)) < 90
    if isinstance(move, Show):
        holds = reason == why.HasTwin(view.indicator)
    elif isinstance(move, Finish):
        pairs = pairs_distance(without(view.rack, move.tile), view.okey) == 0
        doublings = (move.tile is view.okey) + (pairs and view.rules.pairs_double)
        holds = reason == why.Finishes(move.tile, 2 << doublings)
    else:
        holds = (holds_for_a_throw if isinstance(move, Throw) else holds_for_a_fetch)(
            view, move, reason
        )
    assert holds, (reason, view)
    return type(reason)


def test_every_claim_is_true_in_the_positions_of_real_hands():
    reasons = Counter(check(view) for view, _move in turns())
    assert reasons.total() > 600
    assert len(reasons) >= 13
    assert reasons[why.CanSpare] < reasons.total() / 10


def test_its_throws_give_up_next_to_nothing_by_hards_evaluation():
    advised = best = 0.0
    for view, move in turns()[:250]:
        if isinstance(move, Throw) and Finish.kind not in view.can and Show.kind not in view.can:
            worths = Foresight(view).careful_throws(view.rack)
            advised += worths[advise(view).move.tile]
            best += max(worths.values())
    assert advised > 0.99 * best > 0


@pytest.mark.parametrize(
    ("view", "words"),
    [
        (throwing(f"{SETS} B6"), "Your blue 6 matches the indicator."),
        (throwing(f"{PAIRS} B7"), "Put the blue 7 in the middle: your rivals lose 8 points."),
        (throwing(f"{THREE_SETS} K3 K4 K4 B12"), "the black 4 twice and can spare one"),
        (throwing(f"{THREE_SETS} K3 K4 B12 K13"), "it has no friends on your rack"),
        (offered("K13", f"{THREE_SETS} K11 K12 B2"), "with it you can finish!"),
        (offered("B7", f"{THREE_SETS} K5 B12 Y1"), "it is the okey"),
        (offered("K4", f"{THREE_SETS} K11 K12 B2"), "would not bring you closer"),
        (offered("K4", f"{THREE_SETS} K3 K1 B12", "K2"), "tiles to hope for instead of"),
        (offered("K3", f"{THREE_SETS} K5 B12 Y1", "K4 K4"), "wait for tiles that are gone"),
    ],
)
def test_it_says_why_in_plain_words(view, words):
    check(view)
    assert words in advise(view).words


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
