"""An online table: its settings, its people, who is connected, and the game."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from okey.engine import Rules
from okey.errors import BadInput
from okey.formats.json_input import Fields
from okey.formats.notation import fields_of, parse_rules
from okey.i18n import _
from okey.rooms.barring import Barred
from okey.rooms.failures import Why
from okey.rooms.game import Game
from okey.rooms.seats import Person, Seats
from okey.rooms.server_messages import Caller, Message, Phase
from okey.rooms.talk_log import TalkLog
from okey.rooms.tempo import Tempo


def online_rules(fields: Fields) -> Rules:
    """People change seats online, so a head start would not stay with the one it was meant for."""
    rules = parse_rules(fields)
    if rules.head_start:
        raise BadInput(_("an online table cannot have a head_start: it is for games on one screen"))
    return rules


class Peer(Protocol):
    """A connected client: a player, or a screen that only watches."""

    address: str
    site: str
    language: str
    guide: bool
    knows: set[str]
    """The house rules, beyond those of release 1.0.0, that it can play by."""
    ended: bool
    writing: Callable[[], asyncio.Future[None] | None]
    """Its table's, for which all that it is sent must wait."""

    def send(self, message: Message) -> None: ...
    def end(self, why: Why, words: str = "") -> None: ...


def rules_asked_by(peer: Peer, fields: Fields) -> Rules:
    """A client knows the rules that it asks for, whether or not it has said so."""
    rules = online_rules(fields)
    peer.knows.update(fields_of(rules))
    return rules


@dataclass(eq=False, kw_only=True)
class Table:
    code: str
    rules: Rules
    seats: Seats
    private: bool = True
    clock: bool = False
    chat: bool = False
    voice: bool = False
    alone: bool = False
    """One person plays the mascots: there is no lobby, no guest, no clock and no stand-in."""
    took_back: bool = False
    """Whether a throw has been taken back in this game, which keeps it off the leaderboard."""
    tempo: Tempo = field(default_factory=Tempo)
    host: Person | None = None
    deputy: Person | None = None
    """Who has the host's role until the host is back."""
    barred: Barred = field(default_factory=Barred)
    talk_log: TalkLog = field(default_factory=TalkLog)
    games: int = 0
    game: Game | None = None
    creator: str = ""
    """The address that opened it."""
    bots_offered: bool = False
    peers: dict[Peer, Person | None] = field(default_factory=dict)
    callers: dict[Peer, Caller] = field(default_factory=dict)
    """A place in the call belongs to a connection, and goes with it."""
    deadline: tuple[int, float] | None = None
    """The seat whose clock is running, and when it runs out."""
    opened_at: float = 0.0
    used_at: float = 0.0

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
    def known(self) -> list[Person]:
        """Everyone whose token opens this table. A TV hosts without a seat."""
        return list(dict.fromkeys(filter(None, (*self.seats.everyone, self.host))))

    @property
    def guests(self) -> list[Person]:
        return [one for one in self.seats.everyone if one is not self.host]

    @property
    def unclaimed(self) -> list[Person]:
        """The guests who have not been back since the table was resumed."""
        return [one for one in self.guests if one.address is None]

    @property
    def in_charge(self) -> Person | None:
        return self.deputy or self.host

    @property
    def audience(self) -> list[Peer]:
        """Those who are shown the game: all but the ones who wait for the next."""
        coming = self.seats.coming
        return [peer for peer, person in self.peers.items() if person not in coming]

    @property
    def watchers(self) -> int:
        return sum(self.seat_of(peer) is None for peer in self.audience)

    @property
    def may_have_voice(self) -> bool:
        return self.private and not self.alone

    def part_with(self, peer: Peer) -> Person | None:
        self.callers.pop(peer, None)
        return self.peers.pop(peer)

    def caller(self, person: Person | None) -> Caller | None:
        return next((one for peer, one in self.callers.items() if self.peers[peer] is person), None)

    def can_take_back(self, seat: int) -> bool:
        return self.alone and self.game is not None and self.game.can_take_back(seat)

    def is_here(self, person: Person) -> bool:
        return person in self.peers.values()

    def seat_of(self, peer: Peer) -> int | None:
        return self.seats.of(self.peers.get(peer))

    def is_host(self, peer: Peer) -> bool:
        return self.in_charge is not None and self.peers.get(peer) is self.in_charge

    def may_start(self, peer: Peer) -> bool:
        return self.is_host(peer) or (self.bots_offered and self.seat_of(peer) is not None)
