"""Hops's review: what cost most in a hand. Moves are judged on what the player could see."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from okey.coach.advice import advise, illustrate
from okey.coach.classic import costs as classic_costs
from okey.coach.classic import review as classic
from okey.coach.moments import Finding, Moment, Turn, Verdict, agreement
from okey.coach.okey101 import costs as okey101_costs
from okey.coach.okey101 import review as okey101
from okey.coach.pictures import Illustration, alone, illustration
from okey.engine import Move, Take, Throw, View
from okey.i18n import _

__all__ = ["Moment", "Review", "Turn", "Verdict", "answer", "judge", "moments", "review"]

MOST_MOMENTS = 3
_FINDERS = {"classic": classic.finding, "101": okey101.finding}
_JUDGES = {"classic": classic.verdict, "101": okey101.verdict}
_COSTS = {"classic": classic_costs.with_costs, "101": okey101_costs.with_costs}


@dataclass(frozen=True, slots=True)
class Review:
    summary: str
    """Said first, where no moment tells how the hand went. It may be empty."""
    moments: tuple[Moment, ...]


def review(turns: Sequence[Turn], ending: View | None = None) -> Review:
    """With the seat's view of the `ending`, it knows what each slip turned out to cost."""
    found = [_FINDERS[turn.view.rules.game](turn) for turn in turns]
    if ending is not None:
        found = _COSTS[ending.rules.game](turns, found, ending)
    unopened = okey101_costs.for_not_opening(ending) if ending else 0
    chosen = _chosen(sorted(filter(None, found), key=lambda each: -each.weight), bool(unopened))
    return Review(_summary(turns, chosen, unopened), tuple(map(_illustrated, chosen)))


def moments(turns: Sequence[Turn]) -> tuple[Moment, ...]:
    """The costliest first, and at most one of praise, which comes last."""
    return review(turns).moments


def judge(moment: Moment, move: Move) -> Verdict:
    """What Hops says to a legal move that is tried in the moment's position."""
    if move == moment.better:
        return agreement()
    if move == moment.played:
        return Verdict(False, moment.words)
    return _JUDGES[moment.view.rules.game](moment, move)


def answer(moment: Moment, move: Move) -> tuple[Verdict, Illustration]:
    """His verdict on a try, with its picture if it is good, and otherwise the better move's."""
    verdict = judge(moment, move)
    own = verdict.good and move != moment.better
    return verdict, illustrate(moment.view, move) if own else moment.shown


def _chosen(findings: Sequence[Finding], unopened: bool) -> list[Finding]:
    """Small differences from Teach me count only in a hand that never opened."""
    lessons: dict[Hashable, Finding] = {}
    for found in findings:
        if not found.moment.praise and (unopened or not found.slight):
            lessons.setdefault(found.lesson, found)
    ranked = list(lessons.values())
    chosen = ranked[:MOST_MOMENTS]
    take = next((found for found in ranked if found.moment.better == Take()), None)
    if take and take not in chosen and not chosen[-1].moment.points:
        chosen[-1] = take
    praised = [found for found in findings if found.moment.praise]
    return [*chosen, *praised[:1]][:MOST_MOMENTS]


def _summary(turns: Sequence[Turn], chosen: Sequence[Finding], unopened: int) -> str:
    if not unopened and any(not found.moment.praise for found in chosen):
        return ""
    if unopened and chosen and chosen[0].moment.points >= unopened:
        return ""
    if any(found.moment.is_slip for found in chosen):
        line = _("You never opened, and that cost you {points} points. Let us look back.")
        return line.format(points=unopened)
    same = all(move == advise(view).move for view, move in turns)
    if not unopened:
        if same:
            return _("I would not change a thing in that hand.")
        return _("You did not always play my way, but I found no real slip.")
    if same:
        line = _("Not opening cost you {points} points. You played as I would: it was bad luck.")
    else:
        line = _("Not opening cost you {points} points. Your moves were about as good as mine.")
    return line.format(points=unopened)


def _illustrated(found: Finding) -> Moment:
    moment = found.moment
    if isinstance(moment.played, Throw) and not moment.is_slip:
        return replace(moment, shown=illustration([alone(moment.played.tile)]))
    return replace(moment, shown=illustrate(moment.view, moment.better, found.claim))
