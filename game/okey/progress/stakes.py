"""What a game is played for."""

from dataclasses import dataclass, field
from os import urandom

PADS = 10
"""In each career."""


def fresh_id() -> str:
    return urandom(8).hex()


@dataclass(frozen=True, slots=True, kw_only=True)
class Stakes:
    """Saved with a game that counts. Its id is what keeps it from counting twice."""

    id: str = field(default_factory=fresh_id)
    pad: int = 0
    """The lily pad of a career match, from 1."""
    day: str = ""
    """The date of a daily deal, as 2027-01-31."""
    par: int = 0
    """The turns that Hard took over that deal."""
    swaps: tuple[tuple[int, int], ...] = ()
    """Each time that a seat passed to or from a mascot: the seat, and the record's length then."""

    @property
    def is_match(self) -> bool:
        """A daily deal or a career match, whose table and length are set and cannot be changed."""
        return bool(self.pad or self.day)
