"""The fixed player of 101 that bots are measured against. It must never get stronger."""

from dataclasses import replace

from okey.engine import (
    CAFE,
    CAFE_PENALTIES,
    Draw,
    Finish,
    GiveBack,
    Move,
    Rules,
    Take,
    Throw,
    View,
    queries,
)
from okey.engine.okey101.charges import rack_points
from okey.solver import TurnPlan, best_opening, best_turn

_NEWER = CAFE_PENALTIES.keys() - CAFE.keys()
_STANDARD = Rules(game="101")


def eager(view: View) -> Move:
    """Open at once, take what can be used, play all it can, and throw the highest loose tile."""
    if view.must_draw:
        usable = Take.kind in view.can and _plan(queries.after(view, Take())) is not None
        return Take() if usable else Draw()
    plan = _plan(view)
    if plan is None:
        return GiveBack()
    if plan.moves:
        return plan.moves[0]
    if not plan.left:
        return Finish(plan.throw)
    loose = best_opening(view.rack, view.okey, run_12_13_1=view.rules.run_12_13_1).loose
    order = sorted(view.rack, key=lambda t: (t not in loose, -rack_points([t], view.okey), t))
    return Throw(next((t for t in order if not queries.throw_penalty(view, t)), order[0]))


def _plan(view: View) -> TurnPlan | None:
    """Under the rules of 1.0.0 it opens as it did then, with no thought of swaps or pairs after."""
    rules = view.rules
    released = all(getattr(rules, key) == getattr(_STANDARD, key) for key in _NEWER)
    if released and not view.openings[view.turn]:
        view = replace(view, rules=replace(rules, okey_swap="off", pairs_after_sets=False))
    return best_turn(view)
