"""Start a game, start a hand, and apply a move."""

from dataclasses import replace
from typing import Protocol

from okey.engine import turns
from okey.engine.classic import turn as classic
from okey.engine.deals import Deal, check_deal
from okey.engine.events import Dealt
from okey.engine.moves import Move, Reason, Refused
from okey.engine.okey101 import turn as okey101
from okey.engine.rules import Rules
from okey.engine.scoring import leaders
from okey.engine.state import Hand, State, Step
from okey.engine.variants import Game


class _TurnRules(Protocol):
    def apply(self, state: State, hand: Hand, move: Move) -> Step: ...

    def legal_kinds(self, rules: Rules, hand: Hand) -> tuple[str, ...]: ...


_TURNS: dict[Game, _TurnRules] = {"classic": classic, "101": okey101}


def new_game(rules: Rules) -> State:
    return State(rules=rules, scores=rules.starting_scores)


def start_hand(state: State, deal: Deal) -> Step:
    """Begin the next hand. Raises BadInput for an impossible deal, Refused for an untimely one."""
    if state.over:
        raise Refused(Reason.GAME_OVER)
    if state.in_play:
        raise Refused(Reason.HAND_IN_PLAY)
    check_deal(deal, state.rules)
    if state.next_starter not in (None, deal.starter):
        raise Refused(Reason.WRONG_STARTER)
    hand = Hand(
        starter=deal.starter,
        indicator=deal.indicator,
        racks=deal.racks,
        stock=deal.stock,
        piles=((),) * state.rules.players,
        openings=(None,) * state.rules.players,
        turn=deal.starter,
        turns_without_draw=1,
    )
    return turns.step(state, hand, Dealt(deal.starter, deal.indicator))


def apply(state: State, seat: int, move: Move) -> Step:
    """Return the state after the move and what happened, or raise Refused."""
    if state.over:
        raise Refused(Reason.GAME_OVER)
    if state.hand is None or not state.in_play:
        raise Refused(Reason.NO_HAND)
    if seat != state.hand.turn:
        raise Refused(Reason.NOT_YOUR_TURN)
    return _TURNS[state.rules.game].apply(state, state.hand, move)


def end_early(state: State) -> State:
    """Stop, and crown whoever leads. Of a hand in play, only shows and penalties count."""
    if state.over:
        raise Refused(Reason.GAME_OVER)
    return replace(state, winners=leaders(state.rules, state.scores), ended_early=True)


def legal_kinds(state: State, seat: int | None) -> tuple[str, ...]:
    """The kinds of move that this seat can make now."""
    if state.hand is None or not state.in_play or seat != state.hand.turn:
        return ()
    return _TURNS[state.rules.game].legal_kinds(state.rules, state.hand)
