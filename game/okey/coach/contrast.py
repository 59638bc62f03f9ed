"""The reason that separates one throw from another, in either game.

A throw's worth comes in parts, such as the seat's own rack and the next player. The reason is a
fact about the part in which the two throws differ most, and is never true of both.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from okey.coach.claims import Claim
from okey.coach.friends import is_lonely
from okey.coach.reasons import Common
from okey.engine import Tile, View

Explainer = Callable[[Tile, Tile], Claim | None]
"""Why to throw the first tile and keep the second, for one part of their worth."""


class Option(NamedTuple):
    tile: Tile
    parts: tuple[float, ...]

    @property
    def worth(self) -> float:
        return sum(self.parts)


@dataclass(frozen=True, slots=True)
class Throws:
    view: View
    options: Sequence[Option]
    """Those that can be advised, best first."""
    explainers: Sequence[Explainer]
    """One for each part. The first is for the seat's own rack."""
    slight: float
    """A difference in worth that does not matter."""

    def why_rather(self, one: Option, other: Option) -> Claim | None:
        """Unless the two are close, only a part that makes up a third of the gap may explain it."""
        lead = one.worth - other.worth
        least = 0.0 if lead <= self.slight else lead / 3
        gaps = [mine - theirs for mine, theirs in zip(one.parts, other.parts, strict=True)]
        for gap, explain in sorted(zip(gaps, self.explainers, strict=True), key=lambda e: -e[0]):
            if gap > least and (claim := explain(one.tile, other.tile)):
                about = claim.about or (one.tile, *([claim.kept] if claim.kept else []))
                return replace(claim, rival=other.tile, about=about)
        return None

    def reasoned(self) -> Claim | None:
        """For the best throw against the next best, or the other way round if they are close."""
        if len(self.options) < 2:
            return None
        best, second = self.options[:2]
        both = best.tile, second.tile
        if claim := self.why_rather(best, second):
            return claim
        if best.worth - second.worth > self.slight:
            if best.parts[0] - second.parts[0] < (best.worth - second.worth) / 2:
                return None
            return Claim(Common.LATER, best.tile, kept=second.tile, about=both, rival=second.tile)
        if claim := self.why_rather(second, best):
            return claim
        lonely = all(is_lonely(self.view, tile) for tile in both)
        why = Common.EITHER_LONELY if lonely else Common.EITHER
        return Claim(why, best.tile, kept=second.tile, about=both)
