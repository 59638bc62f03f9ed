"""What points are worth to a seat, by whose they are and by how the match stands."""

from math import exp, log, sqrt
from typing import NamedTuple

from okey.bots.okey101.styles import Style
from okey.engine import View

_SWING = 95.0
"""The logistic scale of what one hand does to the gap between two players."""
_SETTLED = 2.5
"""A gap of more swings than this counts as this many, so that a lost match is still played."""


class Stakes(NamedTuple):
    side: tuple[int, ...]
    weights: tuple[float, ...]
    """What a point on each seat's score is worth: −1 on this side, and more for a close rival."""
    lead: float = 0.0
    """How far this side is ahead, in swings."""
    per_point: float = 0.0
    """The swings that one point makes, or 0 for a player who does not read the score."""

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(len(self.weights)) if seat not in self.side]

    def threat(self, seat: int) -> float:
        """A rival's weight beside the other rivals'. It is 1 when they stand level."""
        return self.weights[seat] * len(self.rivals) / len(self.side)

    def gain(self, points: float) -> float:
        """What winning so many points at a stroke does for the match, counted in single points.

        A leader has little use for a large gain, and a side that trails has use for little else.
        """
        if not self.per_point:
            return points
        now = logistic(self.lead)
        change = logistic(self.lead + points * self.per_point) - now
        return change / (now * (1 - now) * self.per_point)

    def loss(self, points: float) -> float:
        return -self.gain(-points)


def stakes_for(view: View, style: Style) -> Stakes:
    rules, seats = view.rules, range(view.rules.players)
    side_of = rules.side if style.teamwork else lambda seat: (seat,)
    side = side_of(view.turn)
    totals = [sum(view.scores[mate] for mate in side_of(seat)) for seat in seats]
    hands_left = max(1, (rules.hands or 1) - len(view.results))
    per_point = style.daring / (_SWING * sqrt(hands_left * len(side)))
    gaps = {seat: (totals[seat] - totals[view.turn]) * per_point for seat in seats}
    threats = {
        seat: exp(-max(-_SETTLED, min(_SETTLED, gap)))
        for seat, gap in gaps.items()
        if seat not in side
    }
    threat = sum(threats.values())
    weights = tuple(len(side) * threats[seat] / threat if seat in threats else -1 for seat in seats)
    return Stakes(side, weights, -log(threat / len(threats)), per_point)


def logistic(odds: float) -> float:
    return 1 / (1 + exp(-max(-40.0, odds)))
