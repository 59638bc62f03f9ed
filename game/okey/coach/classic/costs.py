"""What the slips of a classic hand turned out to cost."""

from collections.abc import Sequence

from okey.coach.classic.reasons import Why
from okey.coach.moments import Finding, Turn
from okey.engine import Finish, View
from okey.engine.scoring import FINISH_POINTS
from okey.i18n import _


def with_costs(
    turns: Sequence[Turn], findings: Sequence[Finding | None], ending: View
) -> list[Finding | None]:
    return [found and _with_cost(found, ending) for found in findings]


def _with_cost(found: Finding, ending: View) -> Finding:
    moment, result = found.moment, ending.result
    if result is None or not moment.is_slip or isinstance(moment.played, Finish):
        return found
    to_finish = found.claim is not None and found.claim.why is Why.TAKE_TO_FINISH
    if not (to_finish or isinstance(moment.better, Finish)):
        return found
    seat = moment.view.turn
    if result.finisher in ending.rules.side(seat):
        return found._replace(weight=found.weight / 4, lesson=Finish)
    if lost := -result.changes[seat]:
        cost = _("A rival finished instead, and you lost {points} points.").format(points=lost)
        return found.costing(lost, cost, Finish)._replace(
            weight=found.weight + lost / FINISH_POINTS
        )
    return found._replace(lesson=Finish)
