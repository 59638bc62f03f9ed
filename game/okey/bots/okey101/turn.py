"""A whole turn of 101, played in a style: take or draw, what to lay and when, and the throw."""

from okey.bots.okey101 import mistakes
from okey.bots.okey101.evaluation import opening_of, rank_throws
from okey.bots.okey101.opening import opening_chances
from okey.bots.okey101.simulation import arrivals, turns_left
from okey.bots.okey101.styles import Style
from okey.engine import Draw, Finish, GiveBack, Move, Take, Throw, Tile, View, options
from okey.engine.okey101.charges import NEVER_OPENED, rack_points
from okey.solver.turns import TurnPlan, plan_for


def decide(view: View, style: Style) -> Move:
    if view.must_draw:
        return Take() if not mistakes.misses(view, style) and worth_taking(view, style) else Draw()
    plan = chosen_plan(view, style)
    if plan is None:
        return Throw(_throw(view, style)) if view.taken is None else GiveBack()
    if plan.moves:
        return plan.moves[0]
    return Throw(_throw(view, style)) if plan.left else Finish(plan.throw)


def worth_taking(view: View, style: Style) -> bool:
    """Whether the offered tile opens the rack, or leaves it with fewer tiles that have no place."""
    if Take.kind not in view.can:
        return False
    holding = options.after(view, Take())
    plan = chosen_plan(holding, style)
    if plan is None or not plan.left or opening_of(view) is None:
        return plan is not None
    with_it, without_it = plan_for(options.turn_of(holding)), plan_for(options.turn_of(view))
    assert with_it and without_it
    return len(with_it.left) <= len(without_it.left)


def chosen_plan(view: View, style: Style) -> TurnPlan | None:
    """The table moves to make. None if the seat stays closed, or cannot use its taken tile."""
    turn = options.turn_of(view)
    plan = plan_for(turn)
    if plan is None:
        return None if turn.opening else _by_pairs(view, style)
    if plan.left and plan.moves and (unnoticed := mistakes.overlooked(view, style)):
        partial = plan_for(turn, keeping=unnoticed)
        if partial and not partial.penalty and view.okey not in (*partial.left, partial.throw):
            return partial
    return plan


def _throw(view: View, style: Style) -> Tile:
    return mistakes.fretful_throw(view, style) or rank_throws(view, style)[0].tile


def _by_pairs(view: View, style: Style) -> TurnPlan | None:
    """Pairs double what is left, so they wait while sets are likely, and never cost over 202."""
    plan = plan_for(options.turn_of(view), pairs=True)
    if plan is None or not plan.left:
        return plan
    turns = turns_left(view)
    if turns < 1:
        return plan if 2 * rack_points(plan.left, view.okey) + plan.penalty < NEVER_OPENED else None
    if style.pairs_wait >= 1 or not _can_wait(view):
        return plan
    coming = arrivals(view, view.unseen(), view.sets, min(turns - 1, style.horizon))
    chances = opening_chances(view, coming, style.depth, style.work)
    keeping_pairs = [sets for sets, pairs in chances.values() if sets + pairs > 0.999]
    return None if max(keeping_pairs, default=0) >= style.pairs_wait else plan


def _can_wait(view: View) -> bool:
    """Whether the stock promises another turn, and no rival is down to two tiles."""
    side = view.rules.side(view.turn)
    rivals = [size for seat, size in enumerate(view.rack_sizes) if seat not in side]
    return view.stock >= view.rules.players and min(rivals) > 2
