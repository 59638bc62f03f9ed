"""What a client knows of its table, as plain values that never change."""

import time
from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from okey.engine import Rules
from okey.net.talk import Kind, one_line
from okey.play.names import AVATARS
from okey.play.notation import parse_rules
from okey.play.seating import Level, Player, Seating


@dataclass(frozen=True, slots=True, kw_only=True)
class Place:
    """One seat. In the lobby, one with no person is free, and its mascot plays if nobody comes."""

    person: bool
    name: str
    avatar: str | None
    mascot: Literal["hops", "pip", "shelly"] | None
    """None for a person, and for a fourth free seat."""
    level: Level
    host: bool
    away: bool
    stand_in: bool
    """A bot is playing for this person."""
    ready: bool
    """They have asked for the next hand, or for a rematch."""

    @property
    def player(self) -> Player:
        if not self.person and self.mascot:
            return Player(mascot=self.mascot, level=self.level)
        avatar = self.avatar if self.avatar in AVATARS else Player().avatar
        return Player(name=one_line(self.name), avatar=avatar)


@dataclass(frozen=True, slots=True, kw_only=True)
class Lobby:
    code: str
    link: str
    phase: Literal["lobby", "playing", "over"]
    game: int
    """How many games have begun at this table."""
    private: bool
    rules: Rules
    clock: bool
    chat: bool
    seats: tuple[Place, ...]
    seat: int | None
    """None for a TV."""
    hosting: bool
    host_away: bool
    can_start: bool
    bots_offered: bool
    watchers: int

    @property
    def started(self) -> bool:
        return self.phase != "lobby"


@dataclass(frozen=True, slots=True)
class OnlineSeating(Seating):
    @property
    def needs_curtain(self) -> bool:
        """Everyone has a screen of their own."""
        return False


@dataclass(frozen=True, slots=True, kw_only=True)
class Said:
    seat: int
    kind: Kind
    what: str
    to: int | None
    words: str


@dataclass(frozen=True, slots=True)
class Clock:
    seat: int
    ends: float
    """By `time.monotonic`."""
    of: float

    @property
    def seconds(self) -> float:
        return max(0, min(self.of, self.ends - time.monotonic()))


@dataclass(frozen=True, slots=True, kw_only=True)
class Leader:
    name: str
    avatar: str
    games: int
    wins: int


def read_lobby(fields: dict[str, Any]) -> Lobby:
    rules = parse_rules(fields["rules"])
    lobby = msgspec.convert({**fields, "rules": rules}, Lobby)
    if len(lobby.seats) != rules.players or lobby.seat not in (None, *range(rules.players)):
        raise ValueError("the seats do not match the rules")
    return lobby
