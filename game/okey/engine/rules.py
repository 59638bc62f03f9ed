"""The rules that a table has agreed on. Field names are the keys of a record's `rules`."""

from dataclasses import dataclass
from typing import Literal

from okey.errors import BadInput
from okey.i18n import _

Game = Literal["classic"]
MOST_POINTS = 999
MOST_HANDS = 999


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    game: Game = "classic"
    players: int = 4
    teams: bool = False
    points: int = 20
    hands: int | None = None
    pairs_double: bool = True
    show_indicator: bool = True

    def __post_init__(self) -> None:
        if self.players not in (2, 3, 4):
            raise BadInput(_("players must be 2, 3 or 4"))
        if self.teams and self.players != 4:
            raise BadInput(_("teams need 4 players"))
        if not 1 <= self.points <= MOST_POINTS:
            raise BadInput(_("points must be from 1 to {most}").format(most=MOST_POINTS))
        if self.hands is not None and not 1 <= self.hands <= MOST_HANDS:
            raise BadInput(_("hands must be from 1 to {most}").format(most=MOST_HANDS))

    @property
    def rack_size(self) -> int:
        """How many tiles a player holds between turns."""
        return 14

    def after(self, seat: int) -> int:
        """The seat on the right, which plays next."""
        return (seat + 1) % self.players

    def before(self, seat: int) -> int:
        """The seat on the left, whose throw this seat may take."""
        return (seat - 1) % self.players

    def side(self, seat: int) -> tuple[int, ...]:
        """The seat and, in teams, its partner."""
        return (seat % 2, seat % 2 + 2) if self.teams else (seat,)
