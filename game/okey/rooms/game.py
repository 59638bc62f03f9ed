"""A game at an online table: the usual host, with sealed deals."""

import hmac
import secrets
from collections.abc import Iterator
from random import SystemRandom

from okey.engine import Deal, Event, View, view_for
from okey.play.host import Host, Journal
from okey.play.record import Entry, Record, entry_line, record_text
from okey.progress.results import Result
from okey.progress.stakes import SeatChange
from okey.rooms.seals import seal_of
from okey.rooms.server_messages import Opened, Seal


class Game(Host):
    def __init__(self, record: Record, secret: str, rigged: Iterator[Deal] | None = None) -> None:
        """Each hand's salt comes from `secret`. Only tests rig deals."""
        super().__init__(record, SystemRandom())
        self.secret = secret
        # Not 0, so that no step from another game, or from before a restart, can pass for this one.
        self.step = secrets.randbelow(1 << 40)
        self.seat_changes: list[SeatChange] = []
        """When a bot began or ceased to play for a person, since the table was last opened."""
        self.results: list[Result] | None = None
        """Kept once the game is over, as they take a replay to work out."""
        self._ended: tuple[int, str] | None = None
        self._rigged = rigged or iter(())
        self._views: dict[int | None, View] = {}
        self._views_step = self.step

    @property
    def id(self) -> str:
        return self._derived("id")[:16]

    def note_who_plays(self, seat: int, person: bool) -> None:
        """Before each move at a person's seat."""
        earlier = [change.to_person for change in self.seat_changes if change.seat == seat]
        if person != (earlier[-1] if earlier else True):
            self.seat_changes.append(SeatChange(seat, len(self._entries), person))

    def ended_hands(self) -> str:
        """The record's text without the hand in play, whose deal would give every tile away."""
        count = len(self._entries) - (len(self._this_hand()[1]) if self.state.in_play else 0)
        # Anyone at the table may ask at any time, and a long game is slow to write out.
        if self._ended is None or self._ended[0] != count:
            self._ended = count, record_text(Record(self.state.rules, self.record.entries[:count]))
        return self._ended[1]

    def keep_in(self, journal: Journal) -> None:
        self.journal = journal

    def view(self, seat: int | None) -> View:
        if self._views_step != self.step:
            self._views, self._views_step = {}, self.step
        if seat not in self._views:
            self._views[seat] = view_for(self.state, seat)
        return self._views[seat]

    def deal(self, deal: Deal | None = None) -> tuple[Event, ...]:
        return super().deal(deal or next(self._rigged, None))

    def seal(self) -> Seal:
        seal = seal_of(self._salt(), entry_line(self._this_hand()[0]))
        return Seal(self.view(None).hand_number, seal)

    def opened(self) -> Opened:
        assert not self.state.in_play
        record = record_text(Record(self.state.rules, self._this_hand()[1]))
        return Opened(self.view(None).hand_number, self._salt(), record)

    def _this_hand(self) -> tuple[Deal, tuple[Entry, ...]]:
        entries = self.record.entries
        backwards = ((entries[at], at) for at in reversed(range(len(entries))))
        return next((entry, entries[at:]) for entry, at in backwards if isinstance(entry, Deal))

    def _salt(self) -> str:
        return self._derived(str(self.view(None).hand_number))

    def _derived(self, purpose: str) -> str:
        return hmac.new(self.secret.encode(), purpose.encode(), "sha256").hexdigest()
