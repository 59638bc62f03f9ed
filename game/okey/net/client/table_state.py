"""What a client knows of its table: the server's messages, checked and made safe to show."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from okey.net.client.validation import require
from okey.play.names import AVATARS
from okey.play.seating import Player, Seating
from okey.rooms.codes import read_code
from okey.rooms.limits import MOST_CHAT
from okey.rooms.server_messages import Countdown, Leader, Lobby, Said
from okey.rooms.talk import one_line

_MOST_NAME = 40
_MOST_LINK = 300
_MOST_WORDS = 4 * MOST_CHAT
_MOST_LEADERS = _MOST_HEARD = 100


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


@dataclass(frozen=True, slots=True)
class Clock:
    seat: int
    ends: float
    """By `time.monotonic`."""
    of: float

    @property
    def seconds(self) -> float:
        return max(0, min(self.of, self.ends - time.monotonic()))


def read_lobby(lobby: Lobby) -> Lobby:
    players = lobby.rules.players
    require(len(lobby.seats) == players, "the seats do not match the rules")
    require(lobby.seat in (None, *range(players)), "there is no such seat")
    require(read_code(lobby.code[:_MOST_NAME]) == lobby.code, "that is not a code")
    require(len(lobby.link) <= _MOST_LINK, "the link is too long for a QR code")
    seats = (
        replace(
            place,
            name=_name(place.name),
            avatar=place.avatar and _known(place.avatar),
            coming=place.coming and _name(place.coming),
        )
        for place in lobby.seats
    )
    return replace(lobby, link=one_line(lobby.link), seats=tuple(seats))


def read_clock(clock: Countdown | None, lobby: Lobby) -> Clock | None:
    if clock is None:
        return None
    require(0 <= clock.seat < len(lobby.seats) and clock.of > 0, "that is not a clock")
    return Clock(clock.seat, time.monotonic() + clock.seconds, clock.of)


def read_said(said: Said, lobby: Lobby) -> Said:
    seats = range(len(lobby.seats))
    require(said.seat in seats and said.to in (None, *seats), "there is no such seat")
    require(said.kind != "gift" or said.to is not None, "a gift is for someone")
    what, words = (one_line(text[:MOST_CHAT]) for text in (said.what, said.words))
    return replace(said, what=what, words=words, name=_name(said.name))


def read_heard(lines: Sequence[Said], lobby: Lobby) -> list[Said]:
    """Some may be from seats that the table has lost since."""
    seats = range(len(lobby.seats))
    return [
        read_said(said, lobby)
        for said in lines[-_MOST_HEARD:]
        if said.seat in seats and said.to in (None, *seats)
    ]


def read_leaders(rows: list[Leader]) -> tuple[Leader, ...]:
    leaders = rows[:_MOST_LEADERS]
    return tuple(replace(one, name=_name(one.name), avatar=_known(one.avatar)) for one in leaders)


def read_words(words: str) -> str:
    return one_line(words[:_MOST_WORDS])


def _name(text: str) -> str:
    return one_line(text[:_MOST_NAME])


def _known(avatar: str) -> str:
    return avatar if avatar in AVATARS else Player().avatar
