"""The rules that a table has agreed on. Field names are the keys of a record's `rules`."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from okey.errors import BadInput, quoted
from okey.i18n import _

Game = Literal["classic", "101"]
OkeySwap = Literal["replay", "keep", "off"]
MOST_POINTS = 999
MOST_HANDS = 999
HANDS_OF_101 = 9

CAFE: dict[str, Any] = {
    "run_12_13_1": False,
    "add_on_opening_turn": True,
    "pairs_after_sets": True,
    "okey_swap": "keep",
    "rising_opening": False,
}
"""The café's house rules for 101, as in `Rules(game="101", **CAFE)`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    game: Game = "classic"
    players: int = 4
    teams: bool = False
    points: int = 20
    hands: int | None = None
    """None is no limit in classic, and becomes 9 in 101."""
    pairs_double: bool = True
    show_indicator: bool = True
    run_12_13_1: bool = True
    """Always true in classic."""
    add_on_opening_turn: bool = False
    pairs_after_sets: bool = False
    okey_swap: OkeySwap = "replay"
    rising_opening: bool = False

    def __post_init__(self) -> None:
        if self.game not in get_args(Game):
            message = _('there is no game {game}: write "classic" or "101"')
            raise BadInput(message.format(game=quoted(self.game)))
        if self.game == "classic":
            object.__setattr__(self, "run_12_13_1", True)
        elif self.hands is None:
            object.__setattr__(self, "hands", HANDS_OF_101)
        if self.okey_swap not in get_args(OkeySwap):
            raise BadInput(_('okey_swap must be "replay", "keep" or "off"'))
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
        return 21 if self.game == "101" else 14

    def after(self, seat: int) -> int:
        """The seat on the right, which plays next."""
        return (seat + 1) % self.players

    def before(self, seat: int) -> int:
        """The seat on the left, whose throw this seat may take."""
        return (seat - 1) % self.players

    def side(self, seat: int) -> tuple[int, ...]:
        """The seat and, in teams, its partner."""
        return (seat % 2, seat % 2 + 2) if self.teams else (seat,)
