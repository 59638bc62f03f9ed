"""One member of the family, with all that they have done."""

import unicodedata
from dataclasses import dataclass

from okey.formats.json_input import fold
from okey.play.seating import Player
from okey.progress.looks import Outfit
from okey.progress.results import Result


@dataclass(frozen=True, slots=True)
class Offer:
    """A next step that Hops has offered."""

    step: str
    wins: int
    """How many games they had won by then."""
    taken: bool


@dataclass(frozen=True, slots=True)
class Profile:
    player: Player
    """Their name, avatar and help, ready to sit at a table."""
    lessons: frozenset[str]
    outfit: Outfit
    results: tuple[Result, ...]
    """Oldest first."""
    pearls: int
    offers: frozenset[Offer] = frozenset()

    @property
    def id(self) -> str:
        return self.player.profile


def same_name(one: str, other: str) -> bool:
    return _folded(one) == _folded(other)


def _folded(name: str) -> str:
    return fold(unicodedata.normalize("NFC", " ".join(name.split()))).casefold()
