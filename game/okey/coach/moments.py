"""What a review is made of, in either game."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from okey.coach.claims import Claim, words_for
from okey.coach.pictures import Illustration
from okey.engine import Move, Tiles, View
from okey.engine.events import Cause
from okey.i18n import _


class Turn(NamedTuple):
    """One move, and what the seat could see just before it."""

    view: View
    move: Move


@dataclass(frozen=True, slots=True)
class Moment:
    view: View
    played: Move
    better: Move
    """The move that was played, if this is no slip. Otherwise it is what Teach me advises."""
    words: str
    tiles: Tiles
    """The rack tiles that the words are about."""
    praise: bool
    shown: Illustration = field(default_factory=Illustration)
    points: int = 0
    """What it turned out to cost, where that is known."""
    cost: str = ""
    """A slip's `points` in a sentence, which does not give the better move away."""

    @property
    def is_slip(self) -> bool:
        return self.better != self.played


@dataclass(frozen=True, slots=True)
class Verdict:
    good: bool
    words: str


class Finding(NamedTuple):
    """A moment, and how much it mattered beside the others of its hand."""

    weight: float
    moment: Moment
    lesson: Hashable = None
    """Findings with the same lesson are told once, as when a tile is kept for many turns."""
    claim: Claim | None = None
    """The reason that its picture shows."""
    slight: bool = False
    """Whether it is too small to mention, unless it turns out to matter."""
    risks: tuple[Cause, ...] = ()
    """The penalties that the better move was less likely to bring."""

    def costing(self, points: int, cost: str, lesson: Hashable) -> "Finding":
        moment = replace(self.moment, points=points, cost=cost)
        return self._replace(weight=points, moment=moment, lesson=lesson, slight=False)


def slip(turn: Turn, weight: float, better: Move, claim: Claim, words: str = "") -> Finding:
    """The words are the claim's own, unless others are given."""
    view, played = turn
    moment = Moment(view, played, better, words or words_for(claim), claim.about, praise=False)
    return Finding(weight, moment, (better, view.offered), claim)


def praise(turn: Turn, weight: float, words: str) -> Finding:
    return Finding(weight, Moment(turn.view, turn.move, turn.move, words, (), praise=True))


def mishap(turn: Turn, points: int, words: str) -> Finding:
    """Points that were lost by a move which Hops does not fault."""
    moment = Moment(turn.view, turn.move, turn.move, words, (), praise=False, points=points)
    return Finding(points, moment, (words, len(turn.view.history)))


def agreement() -> Verdict:
    """What is said to the very move that the review had in mind."""
    return Verdict(True, _("Yes! That is just what I would do."))
