"""The fixed player of 101 that bots are measured against. It must never get stronger."""

from okey.engine import Draw, Finish, GiveBack, Move, Take, Throw, View, queries
from okey.engine.okey101.charges import rack_points
from okey.solver import best_opening, best_turn


def eager(view: View) -> Move:
    """Open at once, take what can be used, play all it can, and throw the highest loose tile."""
    if view.must_draw:
        usable = Take.kind in view.can and best_turn(queries.after(view, Take())) is not None
        return Take() if usable else Draw()
    plan = best_turn(view)
    if plan is None:
        return GiveBack()
    if plan.moves:
        return plan.moves[0]
    if not plan.left:
        return Finish(plan.throw)
    loose = best_opening(view.rack, view.okey, run_12_13_1=view.rules.run_12_13_1).loose
    order = sorted(view.rack, key=lambda t: (t not in loose, -rack_points([t], view.okey), t))
    return Throw(next((t for t in order if not queries.throw_penalty(view, t)), order[0]))
