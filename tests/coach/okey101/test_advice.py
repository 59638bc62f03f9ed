from itertools import permutations

import pytest

from okey.coach.advice import advise
from okey.coach.claims import words_for
from okey.coach.okey101.advice import reasoned_move
from okey.coach.okey101.reasons import Why
from okey.engine import Add, Draw, GiveBack, Lay, Swap, Take, Throw, Tile, is_set, queries
from okey.engine.okey101.charges import rack_points
from okey.engine.table_sets import Placed, extended, wanted
from okey.engine.tiles import FACES, plays_as, without
from okey.solver import best_opening, best_turn, most_pairs
from okey.solver.turns import plan_for
from tools.support.hands.okey101 import seen, turns


def followed(view):
    """The view once the advice has been followed up to the throw, and that throw."""
    while isinstance(move := reasoned_move(view)[0], Take | Lay | Add | Swap):
        view = queries.after(view, move)
    return view, move


def points(view, rack):
    return best_opening(rack, view.okey, run_12_13_1=view.rules.run_12_13_1).points


def in_a_set(view, *tiles):
    wraps = view.rules.run_12_13_1
    return any(is_set(order, view.okey, run_12_13_1=wraps) for order in permutations(tiles))


def gets_a_place(view, kept, awaited, rest):
    okey, wraps = view.okey, view.rules.run_12_13_1
    link = Placed(awaited, plays_as(awaited, okey))
    grown = [extended(s, link, okey)[0] for s in view.sets if link.face in wanted(s, okey, wraps)]
    if any(plays_as(kept, okey) in wanted(laid, okey, wraps) for laid in grown):
        return True
    return any(in_a_set(view, kept, awaited, mate) for mate in without(rest, kept))


def holds_for_a_fetch(view, move, claim):
    if claim.why is Why.DRAW_GAVE_BACK:
        return move == Draw() and Take.kind not in view.can
    holding = view if view.taken else queries.after(view, Take())
    turn, opened = queries.turn_of(holding), view.openings[view.seat]
    assert claim.tile is holding.taken
    if move == Take():
        end, throw = followed(view)
        assert throw != GiveBack() and end.taken is None
        made = end.openings[view.seat]
        return {
            Why.TAKE_TO_FINISH: len(end.rack) == 1,
            Why.TAKE_TO_OPEN: not opened and (made.pairs, made.value) == (False, claim.count),
            Why.TAKE_FOR_PAIRS: not opened and (made.pairs, made.value) == (True, claim.count),
            Why.TAKE_TO_PLAY: bool(opened),
        }[claim.why]
    assert move == (GiveBack() if view.taken else Draw())
    match claim.why:
        case Why.DRAW_ONLY_PAIRS | Why.GIVE_BACK_PAIRS:
            return not opened and plan_for(turn, pairs=True) and not plan_for(turn)
        case Why.DRAW_SPOILS:
            return len(best_turn(holding).left) > len(best_turn(view).left)
        case Why.DRAW_CANNOT_OPEN | Why.DRAW_NO_PLACE:
            return best_turn(holding) is None and bool(opened) == (claim.why is Why.DRAW_NO_PLACE)
    return claim.why is Why.GIVE_BACK and best_turn(holding) is None


def holds_for_a_table_move(view, move, claim):
    then = queries.after(view, move)
    made, gone = then.openings[view.seat], rack_points(view.rack, view.okey)
    match claim.why:
        case Why.LAY_TO_FINISH | Why.ADD_TO_FINISH | Why.SWAP_TO_FINISH:
            return claim.why.name.startswith(move.kind.upper()) and len(followed(then)[0].rack) == 1
        case Why.OPEN | Why.OPEN_PAIRS:
            told = claim.why is Why.OPEN_PAIRS, claim.count
            return not view.openings[view.seat] and (made.pairs, made.value) == told
        case Why.LAY:
            return gone - rack_points(then.rack, view.okey) == claim.count
        case Why.ADD | Why.ADD_OKEY:
            is_okey = claim.tile is view.okey
            return move.tile.tile is claim.tile and is_okey == (claim.why is Why.ADD_OKEY)
    return claim.why is Why.SWAP and move.tile is claim.tile


def holds_for_a_throw(view, move, claim):
    tile, okey, rest = move.tile, view.okey, without(view.rack, move.tile)
    assert claim.tile is tile
    if claim.why is Why.ALL_COSTLY:
        return all(queries.throw_penalty(view, held) for held in view.rack)
    assert not queries.throw_penalty(view, tile)
    assert claim.needed in (0, view.points_to_open, view.pairs_to_open)
    match claim.why:
        case Why.FINISH | Why.FINISH_WITH_OKEY:
            return not rest and (tile is okey) == (claim.why is Why.FINISH_WITH_OKEY)
        case Why.KEEP_FITTING:
            return claim.kept in rest and queries.fits(view, claim.kept)
        case Why.PAIRS_WAIT:
            opens = most_pairs(rest, okey) >= view.pairs_to_open
            return opens and points(view, rest) == claim.count < claim.needed
        case Why.GOING_FOR_PAIRS:
            return tile not in rest and most_pairs(rest, okey) == claim.count < claim.needed
        case Why.LONELY:
            mates, thirds = set(rest) - {okey}, set(FACES) - {okey}
            near = [m for m in mates if any(in_a_set(view, tile, m, third) for third in thirds)]
            return tile not in rest and not near
        case Why.KEEPS_SETS:
            return points(view, view.rack) == points(view, rest) == claim.count < claim.needed
        case Why.ADDS_LITTLE:
            return points(view, view.rack) - points(view, rest) == claim.count
        case Why.HIGHEST:
            return all(rack_points([held], okey) <= rack_points([tile], okey) for held in rest)
        case Why.KEEP_FOR_TWIN:
            return view.openings[view.seat].pairs and view.unseen()[claim.kept]
        case Why.KEEP_WAITING:
            live = view.unseen()[claim.awaited]
            return live and gets_a_place(view, claim.kept, claim.awaited, rest)
    return claim.why is Why.SAFE and not queries.fits(view, tile)


def check(view):
    move, claim = reasoned_move(view)
    assert queries.why_not(view, move) is None
    assert set(claim.about) <= set(view.rack)
    assert len(words_for(claim)) < 80
    if isinstance(move, Take | Draw | GiveBack):
        holds = holds_for_a_fetch
    else:
        holds = holds_for_a_table_move if isinstance(move, Lay | Add | Swap) else holds_for_a_throw
    assert holds(view, move, claim), (claim, view)
    return claim.why


def test_every_claim_is_true_in_the_positions_of_real_hands():
    reasons = [check(view) for view, _move in turns()]
    assert len(set(reasons)) >= 18
    assert reasons.count(Why.SAFE) < len(reasons) / 20


@pytest.mark.parametrize(
    ("position", "more", "words"),
    [
        (("K2", "R1 R2 R3"), {"offered": "R4"}, "Take the red 4: with it you can finish!"),
        (("K2 K13 Y5", "R1 R2 R3"), {}, "Throw the black 13: high tiles cost the most"),
        (("B7", "R1 R2 R3"), {}, "Your last tile is the okey."),
        (("R2 K5 Y9 Y1", "R1 B7=R2 R3"), {}, "Put your red 2 in this set"),
        (("R4 K5", "R1 R2 R3"), {}, "Add the red 4 here: you can finish this turn!"),
        (("R4 K1 K9", "R1 R2 R3"), {"opened": None}, "Throw the black 1. Keep the red 4"),
        (("R4 B7", "R1 R2 R3"), {"opened": None}, "Any throw costs 101 this turn. Throw the red 4"),
    ],
)
def test_it_says_why_in_plain_words(position, more, words):
    check(view := seen(*position, **more))
    assert advise(view).words.startswith(words)


def test_it_helps_a_player_who_took_a_useless_tile():
    holding = queries.after(seen("K2 K9 Y5", "R1 R2 R3", offered="Y12"), Take())
    assert check(holding) is Why.GIVE_BACK
    assert check(queries.after(holding, GiveBack())) is Why.DRAW_GAVE_BACK


def test_it_points_at_the_throw_and_at_the_tile_to_keep():
    advice = advise(seen("R4 K9", "R1 R2 R3", opened=None))
    assert (advice.move, advice.tiles) == (Throw(Tile.K9), (Tile.K9, Tile.R4))
