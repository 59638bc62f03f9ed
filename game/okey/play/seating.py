"""Who sits where, and what help each person has asked for."""

from dataclasses import dataclass, replace
from typing import Literal

from okey.mascots import MASCOTS

Level = Literal["easy", "medium", "hard"]
Experience = Literal["", "new", "played", "expert"]
SEATING_ORDER = tuple(dict.fromkeys(("pip", "hops", *MASCOTS)))
"""The mascots in the order in which they fill a table, from the right of seat 0."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Player:
    """A mascot, played by a bot, or a person."""

    mascot: str | None = None
    level: Level = "medium"
    name: str = ""
    avatar: str = "otter"
    hints: bool = True
    """Whether Teach me is offered."""
    helper: bool = False
    """Whether the distance from a finish is shown, with the tiles that would help."""
    auto_sort: bool = False
    take_back: bool = False
    profile: str = ""
    """The profile on this computer that gets their results. A guest has none."""
    advice: bool = False
    """Whether Hops advises at each turn, unasked."""
    experience: Experience = ""
    """Empty until they have been asked."""


@dataclass(frozen=True, slots=True)
class Seating:
    players: tuple[Player, ...]
    open_racks: bool = False

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.mascot is None)

    @property
    def you(self) -> int | None:
        """The seat that is called "you": that of a lone person who has typed no name."""
        lone = self.people[0] if len(self.people) == 1 else None
        return None if lone is None or self.players[lone].name else lone

    @property
    def needs_curtain(self) -> bool:
        return len(self.people) > 1 and not self.open_racks

    def with_player(self, seat: int, player: Player) -> "Seating":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))


def against_mascots(
    players: int = 4, person: Player | None = None, level: Level = "medium"
) -> Seating:
    """One person in seat 0, with Hops across the table whenever there is such a seat."""
    mascots = {2: ("hops",), 3: SEATING_ORDER[:2], 4: SEATING_ORDER[:3]}[players]
    return Seating((person or Player(), *(Player(mascot=name, level=level) for name in mascots)))
