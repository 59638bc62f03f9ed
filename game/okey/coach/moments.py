"""What a review is made of, in either game."""

from dataclasses import dataclass
from typing import NamedTuple

from okey.engine import Move, Tiles, View


class Turn(NamedTuple):
    """One move, and what the seat could see just before it."""

    view: View
    move: Move


@dataclass(frozen=True, slots=True)
class Moment:
    view: View
    played: Move
    better: Move
    """The move that was played, if this is praise."""
    words: str
    tiles: Tiles
    """The rack tiles that the words are about."""
    praise: bool


@dataclass(frozen=True, slots=True)
class Verdict:
    good: bool
    words: str


class Finding(NamedTuple):
    """A moment, and how much it mattered beside the others of its hand."""

    weight: float
    moment: Moment
