"""The host holds the one true state of a game, deals, and keeps the record."""

from random import Random
from typing import Protocol

from okey.engine import (
    Deal,
    Event,
    Move,
    State,
    TableMove,
    Throw,
    apply,
    end_early,
    shuffled_deal,
    start_hand,
)
from okey.engine.okey101.table_moves import spelt_out
from okey.play.record import Entry, Played, Record, replay


class Journal(Protocol):
    """Somewhere to keep each entry of the record as it is made."""

    def append(self, entry: Entry) -> None: ...

    def drop_last(self) -> None: ...


class Host:
    def __init__(self, record: Record, random: Random, journal: Journal | None = None) -> None:
        self.state = replay(record)
        self.journal = journal
        self.step = 0
        """Goes up at each deal, move and taking back."""
        self._entries = list(record.entries)
        self._random = random
        self._undo_states: list[State] = []
        """The state before each table move of this turn, since a long record is slow to replay."""

    @property
    def record(self) -> Record:
        return Record(self.state.rules, tuple(self._entries), self.state.ended_early)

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
        state, events = start_hand(self.state, deal)
        self._advance(state, deal)
        return events

    def play(self, seat: int, move: Move) -> tuple[Event, ...]:
        state, events = apply(self.state, seat, move)
        recorded = spelt_out(move, events) if isinstance(move, TableMove) else move
        self._advance(state, Played(seat, recorded))
        return events

    def end_early(self) -> None:
        """It is no entry, so whoever keeps the record must be told of it too."""
        self.state = end_early(self.state)
        self.step += 1

    def can_undo(self, seat: int | None) -> bool:
        """In Okey 101, a turn's lays, additions and swaps can be undone until the throw."""
        last = self.last_played if self.state.in_play else None
        return last is not None and last.seat == seat and isinstance(last.move, TableMove)

    def can_take_back(self, seat: int | None) -> bool:
        """A throw can come back until the next player has moved, so nothing new has been seen."""
        last = self.last_played if self.state.in_play else None
        return last is not None and last.seat == seat and isinstance(last.move, Throw)

    def take_back(self) -> None:
        """Forget the last entry, as if it had never been made."""
        self._entries.pop()
        self.state = self._undo_states.pop() if self._undo_states else replay(self.record)
        self.step += 1
        if self.journal is not None:
            self.journal.drop_last()

    def _advance(self, state: State, entry: Entry) -> None:
        undoable = isinstance(entry, Played) and isinstance(entry.move, TableMove)
        self._undo_states = [*self._undo_states, self.state] if undoable else []
        self.state = state
        self.step += 1
        self._entries.append(entry)
        if self.journal is not None:
            self.journal.append(entry)
