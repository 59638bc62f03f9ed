"""Classic Okey: the show, the finish, and what they cost."""

from dataclasses import replace
from typing import assert_never

from okey.engine import scoring, turns
from okey.engine.classic.finishing import finishing_tiles, winning_rack
from okey.engine.events import Event, HandResult, Showed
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
    Take,
    Throw,
)
from okey.engine.rules import Rules
from okey.engine.state import Hand, State, Step
from okey.engine.tiles import Tile


def apply(state: State, hand: Hand, move: Move) -> Step:
    match move:
        case Draw():
            return turns.draw(state, hand)
        case Take():
            return turns.take(state, hand)
        case Show():
            return _show(state, hand)
        case Throw(tile):
            return _throw(state, hand, tile)
        case Finish(tile):
            return _finish(state, hand, tile)
        case Lay() | Add() | Swap() | GiveBack():
            raise Refused(Reason.ONLY_IN_101)
        case _:
            assert_never(move)


def legal_kinds(rules: Rules, hand: Hand) -> tuple[str, ...]:
    """The kinds of move that the seat whose turn it is can make."""
    kinds = [Draw.kind, Take.kind] if hand.must_draw else [Throw.kind]
    if not hand.must_draw and finishing_tiles(hand.racks[hand.turn], hand.okey):
        kinds.append(Finish.kind)
    if _why_no_show(rules, hand) is None:
        kinds.append(Show.kind)
    return tuple(kinds)


def _why_no_show(rules: Rules, hand: Hand) -> Reason | None:
    if not rules.show_indicator:
        return Reason.NO_SHOW_RULE
    if hand.shown_by is not None:
        return Reason.ALREADY_SHOWN
    if hand.turns_played >= rules.players:
        return Reason.TOO_LATE_TO_SHOW
    if hand.indicator not in hand.racks[hand.turn]:
        return Reason.NO_TWIN
    return None


def _show(state: State, hand: Hand) -> Step:
    if reason := _why_no_show(state.rules, hand):
        raise Refused(reason)
    changes = scoring.opponents_lose(state.rules, hand.turn, scoring.SHOW_POINTS)
    state, events = turns.step(
        replace(state, scores=scoring.added(state.scores, changes)),
        replace(hand, shown_by=hand.turn),
        Showed(hand.turn, hand.indicator, changes),
    )
    return _end_unwon(state, events) if min(state.scores) <= 0 else (state, events)


def _throw(state: State, hand: Hand, tile: Tile) -> Step:
    state, events = turns.throw(state, hand, tile)
    assert state.hand is not None
    return _end_unwon(state, events) if turns.has_run_out(state.hand) else (state, events)


def _finish(state: State, hand: Hand, tile: Tile) -> Step:
    hand = turns.release(hand, tile)
    shown = winning_rack(hand.racks[hand.turn], hand.okey)
    if shown is None:
        raise Refused(Reason.NOT_A_FINISH)
    with_okey = tile is hand.okey
    points = scoring.finish_points(state.rules, with_okey=with_okey, with_pairs=shown.pairs)
    changes = scoring.opponents_lose(state.rules, hand.turn, points)
    result = HandResult(
        racks=hand.racks,
        changes=changes,
        finisher=hand.turn,
        tile=tile,
        sets=shown.sets,
        with_okey=with_okey,
        with_pairs=shown.pairs,
        shown_by=hand.shown_by,
        scores=scoring.added(state.scores, changes),
    )
    hand = replace(hand, turns_played=hand.turns_played + 1)
    return turns.end_hand(replace(state, hand=hand), result)


def _end_unwon(state: State, events: tuple[Event, ...]) -> Step:
    assert state.hand is not None
    result = HandResult(
        racks=state.hand.racks,
        changes=(0,) * state.rules.players,
        shown_by=state.hand.shown_by,
        scores=state.scores,
    )
    return turns.end_hand(state, result, *events)
