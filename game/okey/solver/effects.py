"""Okey 101: what a planned turn would score at once, for its own seat and for the others."""

from typing import NamedTuple

from okey.engine import Throw, View, queries
from okey.engine.events import Penalty
from okey.solver.plans import TurnPlan


class Effects(NamedTuple):
    penalties: tuple[Penalty, ...]
    """The referee's own for the table moves: a big opening, a feed, and each lost okey."""
    own: int
    """The change to this seat's score: the bonus, and the throw's penalty or the finish."""
    inflicted: int
    """What the opponents pay in penalties."""
    multiplier: int
    """The hand's multiplier if the turn finishes, and else 0."""


def effects_of(view: View, plan: TurnPlan) -> Effects:
    seat, after = queries.turn_of(view).seat, view
    for move in plan.moves:
        after = queries.after(after, move)
    penalties = after.penalties[len(view.penalties) :]
    own = plan.penalty + sum(p.points for p in penalties if p.seat == seat)
    inflicted = sum(p.points for p in penalties if p.seat not in view.rules.side(seat))
    result = None if plan.left else queries.after(after, Throw(plan.throw)).result
    if result is None:
        return Effects(penalties, own, inflicted, 0)
    return Effects(penalties, own + result.changes[seat], inflicted, result.multiplier)
