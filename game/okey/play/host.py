"""The host holds the one true state of a game, deals, and keeps the record."""

from random import Random
from typing import Protocol

from okey.engine import Deal, Event, Move, TableMove, apply, shuffled_deal, start_hand
from okey.engine.okey101.table_moves import spelt_out
from okey.play.record import Entry, Played, Record, replay


class Journal(Protocol):
    """Somewhere to keep each entry of the record as it is made."""

    def append(self, entry: Entry) -> None: ...

    def drop_last(self) -> None: ...


class Host:
    def __init__(self, record: Record, random: Random, journal: Journal | None = None) -> None:
        self.state = replay(record)
        self._entries = list(record.entries)
        self._random = random
        self._journal = journal

    @property
    def record(self) -> Record:
        return Record(self.state.rules, tuple(self._entries))

    @property
    def last_played(self) -> Played | None:
        last = self._entries[-1] if self._entries else None
        return last if isinstance(last, Played) else None

    def deal(self, deal: Deal | None = None) -> tuple[Event, ...]:
        """Start the next hand, from a fresh shuffle unless a deal is given."""
        if deal is None:
            starter = self.state.next_starter
            if starter is None:
                starter = self._random.randrange(self.state.rules.players)
            deal = shuffled_deal(self.state.rules, starter, self._random)
        self.state, events = start_hand(self.state, deal)
        self._note(deal)
        return events

    def play(self, seat: int, move: Move) -> tuple[Event, ...]:
        self.state, events = apply(self.state, seat, move)
        self._note(Played(seat, spelt_out(move, events) if isinstance(move, TableMove) else move))
        return events

    def take_back(self) -> None:
        """Forget the last entry, as if it had never been made."""
        self._entries.pop()
        self.state = replay(self.record)
        if self._journal:
            self._journal.drop_last()

    def _note(self, entry: Entry) -> None:
        self._entries.append(entry)
        if self._journal:
            self._journal.append(entry)
