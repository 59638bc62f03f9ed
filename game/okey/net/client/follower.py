"""Follows a table by its server's messages: its seats, its game and what is said at it."""

from abc import ABC, abstractmethod
from dataclasses import replace

from okey.i18n import _
from okey.net.client import table_state
from okey.net.client.session import RemoteSession
from okey.net.client.table_state import Clock, OnlineSeating
from okey.play.seating import Player
from okey.rooms import server_messages
from okey.rooms.seals import Opened
from okey.rooms.server_messages import Leader, Lobby, Said
from okey.rooms.wire import Fields


class Follower(ABC):
    def __init__(self, me: Player) -> None:
        self.me = me
        self.lobby: Lobby | None = None
        self.session: RemoteSession | None = None
        """A new one for each game, rematches included. None in the lobby."""
        self.clock: Clock | None = None
        self.leaders: tuple[Leader, ...] | None = None
        self._seals: dict[int, str] = {}
        self._said: list[Said] = []
        self._heard: list[Said] = []
        self._notices: list[str] = []
        self._played_for_you: list[str] = []
        self._leaders_of: tuple[str, str | None] = "", None

    def take_said(self) -> list[Said]:
        said, self._said = self._said, []
        return said

    def take_heard(self) -> list[Said]:
        """What was said before this connection was made. Some of it may have been taken before."""
        heard, self._heard = self._heard, []
        return heard

    def take_played_for_you(self) -> list[str]:
        """What a bot has done with this seat's turns."""
        lines, self._played_for_you = self._played_for_you, []
        return lines

    def take_notices(self) -> list[str]:
        """Lines to show: what the server refused, and any deal that failed its check."""
        notices, self._notices = self._notices, []
        return notices

    @abstractmethod
    def _send(self, message: Fields) -> int: ...

    def _follow(self, message: server_messages.Message) -> None:
        match message:
            case Lobby():
                self._warn_of(self.session.miss_opening() if self.session else None)
                before, self.lobby = self.lobby, table_state.read_lobby(message)
                if not self.lobby.started or (before and before.game != self.lobby.game):
                    self.session, self.clock, self._seals = None, None, {}
            case server_messages.Seal():
                # The first one counts, or a server could change the deal and seal it afresh.
                self._seals.setdefault(message.hand, message.seal)
            case server_messages.Update():
                self._on_update(message)
            case server_messages.Opened() if self.session:
                seal = self._seals.get(message.hand, "")
                self._warn_of(self.session.on_opened(seal, message.salt, message.record))
            case server_messages.Refusal():
                self._note(message.words)
                if self.session:
                    self.session.on_refusal(message.reply_to)
            case server_messages.Notice(why="played_for_you"):
                self._played_for_you = [
                    *self._played_for_you[-99:],
                    table_state.read_words(message.words),
                ]
            case server_messages.Notice():
                self._note(message.words)
            case server_messages.Clock() if self.lobby:
                self.clock = table_state.read_clock(message.clock, self.lobby)
            case Said() if self.lobby:
                self._said = [*self._said[-99:], table_state.read_said(message, self.lobby)]
            case server_messages.Heard() if self.lobby:
                self._heard = table_state.read_heard(message.lines, self.lobby)
            case server_messages.Leaders() if (message.game, message.level) == self._leaders_of:
                self.leaders = table_state.read_leaders(message.rows)

    def _note(self, words: str) -> None:
        self._notices = [*self._notices[-99:], table_state.read_words(words)]

    def _warn_of(self, opened: Opened | None) -> None:
        if opened and not opened.fair:
            self._notices.append(_("That deal was not the one that the host had sealed."))

    def _on_update(self, message: server_messages.Update) -> None:
        if self.lobby is None:
            raise ValueError("an update came before the table")
        self.clock = table_state.read_clock(message.clock, self.lobby)
        # A seal that comes after its deal has been shown binds the host to nothing.
        self._seals.setdefault(message.view.hand_number, "")
        if self.session:
            if message.view.result is None:
                self._warn_of(self.session.miss_opening())
            self.session.on_update(message)
        else:
            players = [place.player for place in self.lobby.seats]
            if (seat := self.lobby.seat) is not None:
                mine = players[seat]
                players[seat] = replace(self.me, name=mine.name, avatar=mine.avatar)
            seating = OnlineSeating(tuple(players), own=seat)
            session = RemoteSession(seating, message, self._send)
            if (session.view.rules, session.seat) != (self.lobby.rules, seat):
                raise ValueError("the game does not match the table")
            self.session = session
