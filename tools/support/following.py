"""A player who makes each of Teach me's moves in one press, as a browser is told of it."""

from dataclasses import dataclass
from random import Random

from okey.bots.levels import bot_for
from okey.coach.okey101.advice import reasoned_move
from okey.coach.okey101.reasons import Why
from okey.engine import Swap, View, apply, new_game, shuffled_deal, start_hand, view_for
from okey.formats.notation import parse_move
from okey.rooms.teaching import Advice, advice

_PROMISES = (
    Why.TAKE_TO_FINISH,
    Why.LAY_TO_FINISH,
    Why.LAY_TO_DOUBLE,
    Why.ADD_TO_FINISH,
    Why.SWAP_TO_FINISH,
)


@dataclass(frozen=True)
class Followed:
    view: View
    told: Advice
    why: Why
    moves: tuple
    kept: bool | None
    """Whether the turn ended in the finish that the hint promised, if it promised one."""

    @property
    def swaps(self):
        return any(isinstance(move, Swap) for move in self.moves)


def followed(rules, seed):
    """Seat 0's hints in one hand against Medium bots. A refused move raises Refused."""
    state, _events = start_hand(new_game(rules), shuffled_deal(rules, 0, Random(seed)))
    medium, hints = bot_for("medium"), []
    while state.in_play:
        view = view_for(state, state.hand.turn)
        if view.seat == 0:
            told = advice(view)
            written = [play.move for play in told.plays] or [told.move]
            moves = tuple(parse_move(fields, view.okey) for fields in written)
            hints.append((view, told, reasoned_move(view)[1].why, moves))
        else:
            moves = (medium(view),)
        for move in moves:
            state, _events = apply(state, view.seat, move)
    finished_in = hints[-1][0].turns_played if state.hand.result.finisher == 0 else None
    return [
        Followed(
            view, told, why, moves, view.turns_played == finished_in if why in _PROMISES else None
        )
        for view, told, why, moves in hints
    ]
