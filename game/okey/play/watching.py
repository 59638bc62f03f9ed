"""Sessions in which nobody moves: the replay of a record, and one position held still."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from okey.engine import (
    Deal,
    Event,
    Move,
    Reason,
    Refused,
    State,
    Tiles,
    View,
    apply,
    masked,
    new_game,
    start_hand,
    view_for,
)
from okey.engine.options import why_not
from okey.play.arranging import best_blocks
from okey.play.record import Record
from okey.play.seating import Seating
from okey.play.session import TableSession, Update


@dataclass(frozen=True, slots=True)
class _Frame:
    state: State
    events: tuple[Event, ...]


def finished_part(record: Record) -> Record:
    """The record without a hand that is still in play, whose tiles are still secret."""
    ends = [at for at, frame in enumerate(_frames(record), 1) if not frame.state.in_play]
    return replace(record, entries=record.entries[: max(ends, default=0)])


def _frames(record: Record) -> Iterator[_Frame]:
    state = new_game(record.rules)
    for entry in record.entries:
        if isinstance(entry, Deal):
            state, events = start_hand(state, entry)
        else:
            state, events = apply(state, entry.seat, entry.move)
        yield _Frame(state, events)


class Still(TableSession):
    """A position in which moves can be tried: a legal one is accepted, and changes nothing."""

    def __init__(self, seating: Seating, view: View) -> None:
        self.seating, self.seat, self._view = seating, view.seat, view

    @property
    def view(self) -> View:
        return self._view

    @property
    def has_news(self) -> bool:
        return False

    def poll(self) -> Update | None:
        return None

    def submit(self, move: Move) -> None:
        if reason := why_not(self._view, move) if self._view.can else Reason.NOT_YOUR_TURN:
            raise Refused(reason)

    def stand(self, view: View) -> None:
        self._view = view


class Replay(TableSession):
    """The finished hands of a record, with every rack face up. There must be at least one."""

    def __init__(self, record: Record, seating: Seating) -> None:
        self.record = finished_part(record)
        self.seating = seating
        self.seat = seating.people[0]
        self._hands: list[list[_Frame]] = []
        for entry, frame in zip(self.record.entries, _frames(self.record), strict=True):
            if isinstance(entry, Deal):
                self._hands.append([])
            self._hands[-1].append(frame)
        self.hand = 0
        self.step = 0
        """How many of this hand's moves have been made."""
        self._updates: deque[Update] = deque()
        self._sorted: dict[tuple[int, Tiles], Tiles] = {}

    @property
    def hands(self) -> int:
        return len(self._hands)

    @property
    def steps(self) -> int:
        return len(self._hands[self.hand]) - 1

    @property
    def view(self) -> View:
        return replace(view_for(self._frame.state, self.seat), can=())

    @property
    def has_news(self) -> bool:
        return bool(self._updates)

    def poll(self) -> Update | None:
        return self._updates.popleft() if self._updates else None

    def submit(self, move: Move) -> None:
        raise Refused(Reason.NOT_YOUR_TURN)

    def look_from(self, seat: int | None) -> None:
        self.seat = seat
        self._updates.clear()

    def open_racks(self) -> dict[int, Tiles]:
        hand, racks = self._frame.state.hand, {}
        assert hand is not None
        for key in enumerate(hand.racks):
            if key not in self._sorted:
                blocks = best_blocks(view_for(self._frame.state, key[0]))
                self._sorted[key] = tuple(chain(*blocks))
            racks[key[0]] = self._sorted[key]
        return racks

    def forward(self) -> None:
        """Play the next move."""
        if self.step < self.steps:
            self.step += 1
            events = tuple(masked(event, self.seat) for event in self._frame.events)
            self._updates.append(Update(events, self.view))

    def seek(self, hand: int, step: int = 0) -> None:
        if hand != self.hand:
            self._sorted.clear()
        self.hand = max(0, min(self.hands - 1, hand))
        self.step = max(0, min(self.steps, step))
        self._updates = deque([Update((), self.view)])

    def hand_record(self) -> Record:
        played = sum(len(frames) for frames in self._hands[: self.hand + 1])
        return replace(self.record, entries=self.record.entries[:played])

    @property
    def _frame(self) -> _Frame:
        return self._hands[self.hand][self.step]
