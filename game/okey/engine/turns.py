"""The parts of a turn that both games share: draw or take, throw, and the end of a hand."""

from dataclasses import replace

from okey.engine import scoring
from okey.engine.events import (
    CostlyThrow,
    Drew,
    Event,
    GameEnded,
    HandEnded,
    HandResult,
    Threw,
    Took,
    masked,
)
from okey.engine.moves import Reason, Refused
from okey.engine.state import Hand, State, Step, with_item
from okey.engine.tiles import Tile, without

MOST_TURNS_WITHOUT_DRAW = 40


def step(state: State, hand: Hand, *events: Event) -> Step:
    """Put the changed hand into the game, and note the events in its public history."""
    history = hand.history + tuple(masked(event, None) for event in events)
    return replace(state, hand=replace(hand, history=history)), events


def draw(state: State, hand: Hand) -> Step:
    _check_may_draw(hand)
    tile = hand.stock[0]
    hand = replace(receive(hand, tile), stock=hand.stock[1:], turns_without_draw=0)
    return step(state, hand, Drew(hand.turn, tile))


def take(state: State, hand: Hand) -> Step:
    _check_may_draw(hand)
    left = state.rules.before(hand.turn)
    *pile, tile = hand.piles[left]
    hand = replace(receive(hand, tile), piles=with_item(hand.piles, left, tuple(pile)))
    return step(state, hand, Took(hand.turn, tile))


def throw(
    state: State, hand: Hand, tile: Tile, penalty: int = 0, why: CostlyThrow | None = None
) -> Step:
    """Throw onto the seat's own pile, and pass the turn on."""
    seat = hand.turn
    hand = replace(
        release(hand, tile),
        piles=with_item(hand.piles, seat, (*hand.piles[seat], tile)),
        turn=state.rules.after(seat),
        must_draw=True,
        turns_played=hand.turns_played + 1,
        turns_without_draw=hand.turns_without_draw + 1,
    )
    return step(state, hand, Threw(seat, tile, penalty, why))


def has_run_out(hand: Hand) -> bool:
    """Whether, between turns, the hand must end with no winner."""
    return not hand.stock or hand.turns_without_draw > MOST_TURNS_WITHOUT_DRAW


def end_hand(state: State, result: HandResult, *earlier: Event) -> Step:
    """Close the hand, and the game if that is due. `earlier` events are already in history."""
    assert state.hand is not None
    results = (*state.results, result)
    winners = scoring.winners(state.rules, result.scores, len(results))
    closed = replace(state, scores=result.scores, results=results, winners=winners)
    ending: tuple[Event, ...] = (HandEnded(result), *([GameEnded(winners)] if winners else []))
    closed, _ = step(closed, replace(state.hand, result=result), *ending)
    return closed, (*earlier, *ending)


def receive(hand: Hand, tile: Tile) -> Hand:
    rack = (*hand.racks[hand.turn], tile)
    return replace(hand, racks=with_item(hand.racks, hand.turn, rack), must_draw=False)


def release(hand: Hand, tile: Tile) -> Hand:
    """Take a tile off the rack of the seat whose turn it is, once that seat has drawn."""
    if hand.must_draw:
        raise Refused(Reason.DRAW_FIRST)
    rack = hand.racks[hand.turn]
    if tile not in rack:
        raise Refused(Reason.NOT_IN_RACK)
    return replace(hand, racks=with_item(hand.racks, hand.turn, without(rack, tile)))


def _check_may_draw(hand: Hand) -> None:
    if not hand.must_draw:
        raise Refused(Reason.ALREADY_DREW if hand.turns_played else Reason.STARTER_THROWS)
