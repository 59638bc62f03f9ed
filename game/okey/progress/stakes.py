"""What a game is played for."""

from dataclasses import dataclass, field
from os import urandom

from okey.play.seating import Level

PADS = 10
"""In each career."""


def fresh_id() -> str:
    return urandom(8).hex()


@dataclass(frozen=True, slots=True)
class SeatChange:
    seat: int
    entries: int
    """How long the record was when the seat changed hands."""
    to_person: bool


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
    seat_changes: tuple[SeatChange, ...] = ()
    """Oldest first."""
    level: Level | None = None
    """The one that suited the people as it began. Mascots at it follow them to the next game."""

    @property
    def is_match(self) -> bool:
        """A daily deal or a career match, whose table and length are set and cannot be changed."""
        return bool(self.pad or self.day)

    def by_person(self, seat: int, entry: int) -> bool:
        """Whether the seat's person was playing it at this entry of the record, from 0."""
        changes = [change for change in self.seat_changes if change.seat == seat]
        if made := [change for change in changes if change.entries <= entry]:
            return made[-1].to_person
        return not (changes and changes[0].to_person)
