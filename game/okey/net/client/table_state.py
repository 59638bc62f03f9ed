"""What a client knows of its table, as plain values that never change."""

import time
from dataclasses import dataclass, replace
from typing import Any, Literal

import msgspec

from okey.engine import Rules
from okey.formats.notation import parse_rules
from okey.net.client.validation import require
from okey.play.names import AVATARS
from okey.play.seating import Level, Player, Seating
from okey.rooms.codes import read_code
from okey.rooms.limits import MOST_CHAT
from okey.rooms.talk import LISTS, Kind, one_line

_MOST_NAME = 40
_MOST_LINK = 300
_MOST_LEADERS = 100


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
        return Player(name=self.name, avatar=_known(self.avatar))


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
    own: int | None = None

    @property
    def you(self) -> int | None:
        return self.own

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
    require(read_code(lobby.code[:_MOST_NAME]) == lobby.code, "that is not a code")
    require(len(lobby.link) <= _MOST_LINK, "the link is too long for a QR code")
    seats = (
        replace(place, name=_name(place.name), avatar=place.avatar and _known(place.avatar))
        for place in lobby.seats
    )
    return replace(lobby, link=one_line(lobby.link), seats=tuple(seats))


def read_clock(fields: Any, lobby: Lobby) -> Clock | None:
    if fields is None:
        return None
    seat, left, of = msgspec.convert(
        [fields["seat"], fields["seconds"], fields["of"]], tuple[int, float, float]
    )
    require(0 <= seat < len(lobby.seats) and of > 0, "that is not a clock")
    return Clock(seat, time.monotonic() + left, of)


def read_said(fields: dict[str, Any], lobby: Lobby) -> Said | None:
    """None for something that only a later version can show."""
    kind = fields["kind"]
    if kind != "chat" and fields["what"] not in LISTS.get(kind, ()):
        return None
    said, seats = msgspec.convert(fields, Said), range(len(lobby.seats))
    require(said.seat in seats and said.to in (None, *seats), "there is no such seat")
    require(kind != "gift" or said.to is not None, "a gift is for someone")
    what, words = (one_line(text[:MOST_CHAT]) for text in (said.what, said.words))
    return replace(said, what=what, words=words)


def read_leaders(rows: list[Any]) -> tuple[Leader, ...]:
    leaders = msgspec.convert(rows[:_MOST_LEADERS], list[Leader])
    return tuple(replace(one, name=_name(one.name), avatar=_known(one.avatar)) for one in leaders)


def _name(text: str) -> str:
    return one_line(text[:_MOST_NAME])


def _known(avatar: str | None) -> str:
    return avatar if avatar and avatar in AVATARS else Player().avatar
