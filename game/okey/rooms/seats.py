"""Who sits where at an online table."""

import hashlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass

from okey.mascots import MASCOTS
from okey.play.names import AVATARS, own_name
from okey.play.seating import Level, Player
from okey.rooms.failures import Denied, Why
from okey.rooms.limits import MOST_NAME
from okey.rooms.talk import one_line

# Hops sits across from the first seat whenever he can, as he does offline.
_FILLING = {2: (1, 0), 3: (2, 1, 0), 4: (2, 1, 3, 0)}


@dataclass(eq=False, slots=True)
class Person:
    key: str
    """A hash of their token, so that a stored table does not give the seat away."""
    name: str = ""
    avatar: str = ""
    kept: str = ""
    gone: bool = False
    """They left, or were removed, during this game."""
    stand_in: bool = False
    ready: bool = False
    away_since: float = 0.0


@dataclass(slots=True)
class Seat:
    level: Level
    person: Person | None = None
    mascot: str | None = None

    @property
    def name(self) -> str:
        if self.person:
            return own_name(Player(name=self.person.name, avatar=self.person.avatar))
        return own_name(Player(mascot=self.mascot)) if self.mascot else ""


def fresh_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Seats:
    def __init__(self, seats: list[Seat]) -> None:
        self._seats = seats
        self._fill()

    def __iter__(self) -> Iterator[Seat]:
        return iter(self._seats)

    def __getitem__(self, at: int) -> Seat:
        if at >= len(self._seats):
            raise Denied(Why.NOT_NOW)
        return self._seats[at]

    @property
    def people(self) -> list[Person]:
        return [seat.person for seat in self if seat.person and not seat.person.gone]

    @property
    def full(self) -> bool:
        return all(seat.person for seat in self)

    def of(self, person: Person | None) -> int | None:
        return next((at for at, seat in enumerate(self) if person and seat.person is person), None)

    def sit(self, person: Person, name: str, avatar: str) -> None:
        free = next((seat for seat in self if seat.person is None), None)
        if free is None:
            raise Denied(Why.TABLE_FULL)
        self.set_profile(person, name, avatar)
        free.person, free.mascot = person, None
        self._fill()

    def set_profile(self, person: Person, name: str, avatar: str) -> None:
        worn = {other.avatar for other in self.people if other is not person}
        wishes = (avatar.strip().lower(), person.avatar, *AVATARS)
        person.avatar = next(wish for wish in wishes if wish in AVATARS and wish not in worn)
        person.name = one_line(one_line(name)[:MOST_NAME])

    def free_the_gone(self) -> None:
        for seat in self:
            if seat.person and seat.person.gone:
                seat.person = None
        self._fill()

    def resize(self, players: int) -> None:
        """People stay where they are if they can."""
        if len(self.people) > players:
            raise Denied(Why.TOO_MANY_PEOPLE)
        self.free_the_gone()
        while len(self._seats) > players:
            del self._seats[max(at for at, seat in enumerate(self) if not seat.person)]
        self._seats += [Seat(self._seats[-1].level) for _seat in range(players - len(self._seats))]
        self._fill()

    def swap(self, one: int, other: int) -> None:
        self._seats[one], self._seats[other] = self[other], self[one]

    def choose(self, at: int, mascot: str | None, level: Level | None) -> None:
        seat = self[at]
        if seat.person:
            raise Denied(Why.NOT_NOW)
        for other in self:
            if mascot and other.mascot == mascot:
                other.mascot = seat.mascot
        seat.mascot, seat.level = mascot or seat.mascot, level or seat.level

    def _fill(self) -> None:
        spare = [name for name in MASCOTS if all(seat.mascot != name for seat in self)]
        for seat in (self._seats[at] for at in _FILLING[len(self._seats)]):
            if spare and not seat.person and not seat.mascot:
                seat.mascot = spare.pop(0)
