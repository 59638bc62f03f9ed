"""What a review is made of, in either game."""

from dataclasses import dataclass, field
from typing import NamedTuple

from okey.coach.pictures import Illustration
from okey.engine import Move, Tiles, View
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
    """The move that was played, if this is praise."""
    words: str
    tiles: Tiles
    """The rack tiles that the words are about."""
    praise: bool
    shown: Illustration = field(default_factory=Illustration)


@dataclass(frozen=True, slots=True)
class Verdict:
    good: bool
    words: str


class Finding(NamedTuple):
    """A moment, and how much it mattered beside the others of its hand."""

    weight: float
    moment: Moment


def slip(turn: Turn, weight: float, better: Move, words: str, tiles: Tiles = ()) -> Finding:
    return Finding(weight, Moment(turn.view, turn.move, better, words, tiles, praise=False))


def praise(turn: Turn, weight: float, words: str, tiles: Tiles = ()) -> Finding:
    return Finding(weight, Moment(turn.view, turn.move, turn.move, words, tiles, praise=True))


def agreement() -> Verdict:
    """What is said to the very move that the review had in mind."""
    return Verdict(True, _("Yes! That is just what I would do."))
