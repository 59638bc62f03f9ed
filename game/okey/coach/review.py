"""Hops's review: the moments of a hand that mattered, judged on what the player could see."""

from collections.abc import Sequence
from dataclasses import replace

from okey.coach.advice import advise, illustrate
from okey.coach.classic import review as classic
from okey.coach.moments import Moment, Turn, Verdict
from okey.coach.okey101 import review as okey101
from okey.engine import Move, Take, Throw, Tile

__all__ = ["Moment", "Turn", "Verdict", "judge", "moments"]

MOST_MOMENTS = 3
_FINDERS = {"classic": classic.finding, "101": okey101.finding}
_JUDGES = {"classic": classic.verdict, "101": okey101.verdict}


def moments(turns: Sequence[Turn]) -> tuple[Moment, ...]:
    """The costliest slips and the best move, in the order played.

    One place is kept for praise, and one for a take that Teach me advised and the player passed up.
    """
    findings = [
        (found, at)
        for at, turn in enumerate(turns)
        if (found := _FINDERS[turn.view.rules.game](turn))
    ]
    findings.sort(key=lambda entry: -entry[0].weight)
    slips: dict[tuple[Move, Tile | None], int] = {}
    for found, at in findings:
        # A tile that was kept too long is one lesson, however many turns it stayed.
        if not found.moment.praise:
            slips.setdefault((found.moment.better, found.moment.view.offered), at)
    praised = [at for found, at in findings if found.moment.praise]
    takes = [at for (better, _offered), at in slips.items() if better == Take()]
    chosen = dict.fromkeys([*praised[:1], *takes[:1], *slips.values(), *praised[1:2]])
    by_turn = {at: found.moment for found, at in findings}
    return tuple(_illustrated(by_turn[at]) for at in sorted([*chosen][:MOST_MOMENTS]))


def _illustrated(moment: Moment) -> Moment:
    view, played, better = moment.view, moment.played, moment.better
    if isinstance(better, Take) and (advice := advise(view)).move == better:
        return replace(moment, shown=advice.shown)
    kept = None
    if isinstance(played, Throw):
        kept = next(iter(moment.tiles), None) if moment.praise else played.tile
    return replace(moment, shown=illustrate(view, better, kept=kept))


def judge(moment: Moment, move: Move) -> Verdict:
    """What Hops says to a legal move that is tried in the moment's position."""
    return _JUDGES[moment.view.rules.game](moment, move)
