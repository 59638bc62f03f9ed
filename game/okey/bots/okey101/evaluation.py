"""How good each throw, take and lay is, in points, judged on what one seat can see.

This is the one evaluator of the bots, Teach me and the review.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from okey.bots.okey101 import mistakes
from okey.bots.okey101.opening import opening_chances
from okey.bots.okey101.patience import Wait, Why, wait_instead, worth_passing
from okey.bots.okey101.plans import Outcome, lowered, outcomes, plan_ending
from okey.bots.okey101.simulation import turns_left
from okey.bots.okey101.stakes import stakes_for
from okey.bots.okey101.styles import Style
from okey.bots.okey101.throws import Promise, Weighed, promises, weighed
from okey.engine import Opening, Take, Tile, View, queries
from okey.engine.okey101.charges import NEVER_OPENED, rack_points
from okey.solver.effects import effects_of
from okey.solver.turns import TurnPlan, plan_for

__all__ = [
    "Prospect",
    "Weighed",
    "Why",
    "chosen_plan",
    "held_back",
    "opening_of",
    "rank_throws",
    "weigh_throws",
    "worth_taking",
]

_TAKING = 5.0
"""What one more tile laid is worth, beside the penalty that taking it brings."""


class Prospect(NamedTuple):
    tile: Tile
    worth: float
    """Higher is better. Only the differences between throws mean anything."""
    chance: float
    """Of opening, or for a player who has opened, of finishing."""


class _Intent(NamedTuple):
    plan: TurnPlan | None
    why: Why | None = None
    outcome: Outcome | None = None
    wait: Wait | None = None


def opening_of(view: View) -> Opening | None:
    return view.openings[view.turn]


def rank_throws(view: View, style: Style) -> list[Prospect]:
    """Every throw, best first."""
    return [Prospect(t.tile, t.worth, t.chance) for t in weigh_throws(view, style)]


def weigh_throws(view: View, style: Style) -> list[Weighed]:
    """Every throw with the parts of its worth, best first. A penalty always comes last."""
    wait = _intent(view, style).wait if style.waits else None
    if wait is None:
        return weighed(view, style, promises(view, style))
    # Any other throw breaks up the turn that the seat is saving.
    spare = {throw.tile for throw in wait.throws}
    worst = min(throw.worth - throw.penalty for throw in wait.throws) - style.opening / 2
    broken = {tile: Promise(worst, 0.0, 0.0) for tile in sorted(set(view.rack) - spare)}
    return sorted([*wait.throws, *weighed(view, style, broken)], key=lambda t: -t.penalty)


def worth_taking(view: View, style: Style) -> bool:
    """Whether the offered tile opens the rack, or leaves it with fewer tiles that have no place."""
    if Take.kind not in view.can:
        return False
    holding = queries.after(view, Take())
    taking = _intent(holding, style)
    if taking.plan is None or not taking.plan.left:
        return taking.plan is not None
    if opening_of(view) is None:
        return not _better_closed(view, style, taking)
    with_it, without_it = plan_for(queries.turn_of(holding)), plan_for(queries.turn_of(view))
    assert with_it and without_it
    return len(with_it.left) <= len(without_it.left)


def chosen_plan(view: View, style: Style) -> TurnPlan | None:
    """The table moves to make. None if the seat stays closed, or cannot use its taken tile."""
    return _intent(view, style).plan


def held_back(view: View, style: Style) -> Why | None:
    """Why the seat plays less now than it could, if it does."""
    return _intent(view, style).why


@lru_cache(maxsize=16)
def _intent(view: View, style: Style) -> _Intent:
    turn = queries.turn_of(view)
    plan = plan_for(turn)
    pairs = plan is None and turn.opening is None
    plan = _by_pairs(view, style) if pairs else plan
    if plan is None or not plan.moves:
        return _Intent(plan)
    if plan.left and not pairs and (unnoticed := mistakes.overlooked(view, style)):
        partial = plan_for(turn, keeping=unnoticed)
        if partial and not partial.penalty and view.okey not in (*partial.left, partial.throw):
            return _Intent(partial)
    intent = _weigh_plans(view, style, plan, pairs) if style.plans else _Intent(plan)
    if intent.plan and intent.plan.left and (low := lowered(view, style, intent.plan)):
        return intent._replace(plan=low, why="partner")
    return intent


def _weigh_plans(view: View, style: Style, plan: TurnPlan, pairs: bool) -> _Intent:
    if not plan.left:
        others = outcomes(view, style, plan, pairs=pairs) if plan.throw is not view.okey else []
        if others and worth_passing(view, style, others[0]):
            return _Intent(others[0].plan, "okey_finish")
        return _Intent(plan)
    best = outcomes(view, style, plan, pairs=pairs)[0]
    if wait := wait_instead(view, style, best):
        resting = plan_ending((), view, wait.throws[0]) if opening_of(view) else None
        return _Intent(resting, wait.why, best, wait)
    return _Intent(best.plan, None if best.moves == plan.moves else "okey", best)


def _better_closed(view: View, style: Style, taking: _Intent) -> bool:
    """Whether a rack that can open without the offered tile gains more by drawing and waiting."""
    if not style.waits or taking.outcome is None or not style.choosy:
        return False
    without_it = _intent(replace(view, must_draw=False), style)
    if without_it.wait is None or without_it.outcome is None:
        return False
    waiting = without_it.outcome.scored + without_it.wait.gain
    return waiting > taking.outcome.scored + _TAKING


def _by_pairs(view: View, style: Style) -> TurnPlan | None:
    """Pairs double what is left, so they wait while sets are likely, and never cost over 202."""
    plan = plan_for(queries.turn_of(view), pairs=True)
    if plan is None or not plan.left:
        return plan
    turns, scored = turns_left(view), _scored(view, style, plan)
    if turns < 1:
        cost = 2 * rack_points(plan.left, view.okey) + plan.penalty - scored
        return plan if cost < NEVER_OPENED else None
    if style.pairs_wait >= 1 or not _can_wait(view):
        return plan
    chances = opening_chances(view, min(turns - 1, style.horizon), style.depth, style.work)
    keeping_pairs = [sets for sets, pairs in chances.values() if sets + pairs > 0.999]
    # Pairs seldom finish, and a finish counts for each partner.
    forgone = (style.opening - style.pairs) * len(stakes_for(view, style).side) ** 2
    needed = style.pairs_wait + style.bribed * scored / forgone
    return None if max(keeping_pairs, default=0) >= needed else plan


def _scored(view: View, style: Style, plan: TurnPlan) -> float:
    """The bonus and the penalties that the plan's moves bring, by whose they are."""
    weights = stakes_for(view, style).weights
    caused = effects_of(view, plan).penalties
    return sum(weights[p.seat] * p.points for p in caused)


def _can_wait(view: View) -> bool:
    """Whether the stock promises another turn, and no rival is down to two tiles."""
    side = view.rules.side(view.turn)
    rivals = [size for seat, size in enumerate(view.rack_sizes) if seat not in side]
    return view.stock >= view.rules.players and min(rivals) > 2
