"""Who sits where, and what help each person has asked for."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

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
    fit_marks: bool = True
    """Whether, in 101, the rack's tiles that fit the table are marked."""
    throw_warning: bool = True
    """Whether they are asked before throwing an okey, or a tile that costs a penalty."""
    pile_browsing: bool = True
    """Whether they may look under the top tile of a pile."""
    plays_for: "Player | None" = None
    """The person whose seat this mascot is keeping."""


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
        lone = self.people[0] if self.people and not self.is_shared else None
        return None if lone is None or self.players[lone].name else lone

    @property
    def is_shared(self) -> bool:
        """Whether several people have seats. One who is away still counts, as they may look."""
        return sum(not player.mascot or bool(player.plays_for) for player in self.players) > 1

    @property
    def needs_curtain(self) -> bool:
        return self.is_shared and not self.open_racks

    def owner(self, seat: int) -> Player:
        """Whose seat it is, though a mascot may be playing for them."""
        return self.players[seat].plays_for or self.players[seat]

    def with_everyone_back(self) -> "Seating":
        return replace(self, players=tuple(map(self.owner, range(len(self.players)))))

    def with_stand_in(self, seat: int) -> "Seating":
        """A mascot plays for this person, no better than the weakest that is already seated.

        Someone has to stay, which also means that there is always a mascot to spare.
        """
        if seat not in self.people or len(self.people) == 1:
            raise ValueError("only a person can leave their seat, and not the last one")
        seated = {player.mascot: player.level for player in self.players if player.mascot}
        free = next(mascot for mascot in MASCOTS if mascot not in seated)
        level: Level = min(seated.values(), key=get_args(Level).index, default="medium")
        return self.with_player(
            seat, Player(mascot=free, level=level, plays_for=self.players[seat])
        )

    def with_player(self, seat: int, player: Player) -> "Seating":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))


def against_mascots(
    players: int = 4, person: Player | None = None, level: Level = "medium"
) -> Seating:
    """One person in seat 0, with Hops across the table whenever there is such a seat."""
    mascots = {2: ("hops",), 3: SEATING_ORDER[:2], 4: SEATING_ORDER[:3]}[players]
    return Seating((person or Player(), *(Player(mascot=name, level=level) for name in mascots)))
