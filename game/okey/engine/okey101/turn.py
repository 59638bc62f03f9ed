"""A turn of Okey 101: the taken tile, the table moves, and the throw with what it costs."""

from dataclasses import replace
from typing import assert_never

from okey.engine import scoring, turns
from okey.engine.events import GaveBack
from okey.engine.moves import (
    Add,
    Draw,
    Finish,
    GiveBack,
    Lay,
    Move,
    Reason,
    Refused,
    Show,
    Swap,
    TableMove,
    Take,
    Throw,
)
from okey.engine.okey101 import charges, legal_moves, penalties, table_moves
from okey.engine.rules import Rules
from okey.engine.state import Hand, State, Step, with_item
from okey.engine.tiles import Tile


def apply(state: State, hand: Hand, move: Move) -> Step:
    match move:
        case Draw() | Take() if hand.taken is not None:
            raise Refused(Reason.USE_THE_TAKEN_TILE)
        case Draw():
            return turns.draw(state, hand)
        case Take():
            return _take(state, hand)
        case GiveBack():
            return _give_back(state, hand)
        case Lay() | Add() | Swap():
            return _table_move(state, hand, move)
        case Throw(tile) | Finish(tile):
            return _throw(state, hand, tile, finishing=isinstance(move, Finish))
        case Show():
            raise Refused(Reason.NO_SHOW_RULE)
        case _:
            assert_never(move)


def legal_kinds(rules: Rules, hand: Hand) -> tuple[str, ...]:
    """The kinds of move that the seat whose turn it is can make."""
    if hand.must_draw:
        return (Draw.kind,) if _gave_back(hand) else (Draw.kind, Take.kind)
    kinds = legal_moves.legal_kinds(_turn(rules, hand))
    if hand.taken is not None:
        return (*kinds, GiveBack.kind)
    return (*kinds, Throw.kind, *[Finish.kind] * (len(hand.racks[hand.turn]) == 1))


def _turn(rules: Rules, hand: Hand) -> table_moves.Turn:
    return table_moves.Turn(
        rules=rules,
        okey=hand.okey,
        seat=hand.turn,
        turns_played=hand.turns_played,
        rack=hand.racks[hand.turn],
        sets=hand.sets,
        openings=hand.openings,
        taken=hand.taken,
        added=table_moves.added_this_turn(rules, hand.history),
    )


def _gave_back(hand: Hand) -> bool:
    return isinstance(hand.history[-1], GaveBack)


def _take(state: State, hand: Hand) -> Step:
    if _gave_back(hand):
        raise Refused(Reason.DRAW_AFTER_GIVING_BACK)
    state, events = turns.take(state, hand)
    assert state.hand is not None
    return replace(state, hand=replace(state.hand, taken=state.hand.racks[hand.turn][-1])), events


def _give_back(state: State, hand: Hand) -> Step:
    tile = hand.taken
    if tile is None:
        raise Refused(Reason.NOTHING_TO_GIVE_BACK)
    left = state.rules.before(hand.turn)
    piles = with_item(hand.piles, left, (*hand.piles[left], tile))
    hand = replace(turns.release(hand, tile), piles=piles, taken=None, must_draw=True)
    return turns.step(state, hand, GaveBack(hand.turn, tile))


def _table_move(state: State, hand: Hand, move: TableMove) -> Step:
    if hand.must_draw:
        raise Refused(Reason.DRAW_FIRST)
    before = _turn(state.rules, hand)
    turn, events = table_moves.play(before, move)
    scored = tuple(penalties.caused(before, turn, hand.history, events))
    scores = scoring.added(state.scores, penalties.by_seat(state.rules, scored))
    racks = with_item(hand.racks, hand.turn, turn.rack)
    hand = replace(hand, racks=racks, sets=turn.sets, openings=turn.openings, taken=turn.taken)
    return turns.step(replace(state, scores=scores), hand, *events, *scored)


def _throw(state: State, hand: Hand, tile: Tile, *, finishing: bool) -> Step:
    seat, released = hand.turn, turns.release(hand, tile)
    if hand.taken is not None:
        raise Refused(Reason.USE_THE_TAKEN_TILE)
    if not released.racks[seat]:
        result = charges.settle(state, released, tile)
        hand = replace(released, turns_played=hand.turns_played + 1)
        return turns.end_hand(replace(state, hand=hand), result)
    if finishing:
        raise Refused(Reason.NOT_THE_LAST_TILE)

    why = legal_moves.why_costly(state.rules, hand.sets, tile, hand.okey)
    penalty = legal_moves.THROW_PENALTY if why else 0
    state = replace(state, scores=with_item(state.scores, seat, state.scores[seat] + penalty))
    state, events = turns.throw(state, hand, tile, penalty, why)
    assert state.hand is not None
    if turns.has_run_out(state.hand):
        return turns.end_hand(state, charges.settle(state, state.hand, None), *events)
    return state, events
