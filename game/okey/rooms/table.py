"""An online table: its settings, its people, who is connected, and the game."""

import time
from dataclasses import dataclass, field
from typing import Literal

from okey.engine import Rules
from okey.net.server.guest import Guest
from okey.rooms.game import Game
from okey.rooms.seats import Person, Seats

Phase = Literal["lobby", "playing", "over"]


@dataclass(eq=False, kw_only=True)
class Table:
    code: str
    rules: Rules
    seats: Seats
    private: bool = True
    clock: bool = False
    chat: bool = False
    host: Person | None = None
    games: int = 0
    game: Game | None = None
    founder: str = ""
    """The address that opened it."""
    bots_offered: bool = False
    guests: dict[Guest, Person | None] = field(default_factory=dict)
    deadline: tuple[int, float] | None = None
    """The seat whose clock is running, and when it runs out."""
    opened_at: float = field(default_factory=time.monotonic)
    used_at: float = field(default_factory=time.monotonic)

    @property
    def phase(self) -> Phase:
        if self.game is None:
            return "lobby"
        return "over" if self.game.state.over else "playing"

    @property
    def present(self) -> list[Person]:
        """The seated people who are connected."""
        return [person for person in self.seats.people if self.is_here(person)]

    @property
    def watchers(self) -> int:
        return sum(self.seat_of(guest) is None for guest in self.guests)

    def is_here(self, person: Person) -> bool:
        return person in self.guests.values()

    def seat_of(self, guest: Guest) -> int | None:
        return self.seats.of(self.guests.get(guest))

    def is_host(self, guest: Guest) -> bool:
        return self.host is not None and self.guests.get(guest) is self.host

    def may_start(self, guest: Guest) -> bool:
        return self.is_host(guest) or (self.bots_offered and self.seat_of(guest) is not None)
