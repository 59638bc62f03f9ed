"""Sessions in which nobody moves: the replay of a record, and one position held still."""

from dataclasses import replace
from itertools import chain

from okey.engine import Deal, Move, Reason, Refused, Tiles, View, masked, view_for
from okey.engine.queries import why_not
from okey.play.arranging import best_blocks
from okey.play.record import Record, Step, steps
from okey.play.seating import Seating
from okey.play.session import TableSession, Update


def finished_part(record: Record) -> Record:
    """The record without a hand that is still in play, whose tiles are still secret.

    The hand in which a game was ended early is no secret, and stays if a move was made in it.
    """
    if record.ended_early:
        unplayed = bool(record.entries) and isinstance(record.entries[-1], Deal)
        return replace(record, entries=record.entries[: len(record.entries) - unplayed])
    ends = [at for at, step in enumerate(steps(record), 1) if not step.after.in_play]
    return replace(record, entries=record.entries[: max(ends, default=0)])


class Still(TableSession):
    """A position in which moves can be tried: a legal one is accepted, and changes nothing."""

    def __init__(self, seating: Seating, view: View) -> None:
        self.seating, self.seat, self._view = seating, view.seat, view

    @property
    def view(self) -> View:
        return self._view

    def submit(self, move: Move) -> None:
        if reason := why_not(self._view, move) if self._view.can else Reason.NOT_YOUR_TURN:
            raise Refused(reason)

    def stand(self, view: View) -> None:
        self.seat, self._view = view.seat, view


class Replay(TableSession):
    """The finished hands of a record, with every rack face up. There must be at least one."""

    def __init__(self, record: Record, seating: Seating) -> None:
        self.record = finished_part(record)
        self.seating = seating
        self.seat = seating.people[0]
        self._hands: list[list[Step]] = []
        for step in steps(self.record):
            if isinstance(step.entry, Deal):
                self._hands.append([])
            self._hands[-1].append(step)
        self.hand = 0
        self.step = 0
        """How many of this hand's moves have been made."""
        self._sorted: dict[tuple[int, Tiles], tuple[Tiles, ...]] = {}

    @property
    def hands(self) -> int:
        return len(self._hands)

    @property
    def steps(self) -> int:
        return len(self._hands[self.hand]) - 1

    @property
    def view(self) -> View:
        return replace(view_for(self._now.after, self.seat), can=())

    def submit(self, move: Move) -> None:
        raise Refused(Reason.NOT_YOUR_TURN)

    def look_from(self, seat: int | None) -> None:
        self.seat = seat
        self._updates.clear()

    def open_racks(self) -> dict[int, Tiles]:
        return {seat: tuple(chain(*blocks)) for seat, blocks in self.open_blocks().items()}

    def open_blocks(self) -> dict[int, tuple[Tiles, ...]]:
        hand, racks = self._now.after.hand, {}
        assert hand is not None
        for key in enumerate(hand.racks):
            if key not in self._sorted:
                self._sorted[key] = tuple(best_blocks(view_for(self._now.after, key[0])))
            racks[key[0]] = self._sorted[key]
        return racks

    def forward(self) -> None:
        """Play the next move."""
        if self.step < self.steps:
            self.step += 1
            events = tuple(masked(event, self.seat) for event in self._now.events)
            self._updates.append(Update(events, self.view))

    def seek(self, hand: int, step: int = 0) -> None:
        if hand != self.hand:
            self._sorted.clear()
        self.hand = max(0, min(self.hands - 1, hand))
        self.step = max(0, min(self.steps, step))
        self._updates.clear()
        self._updates.append(Update((), self.view))

    @property
    def is_at_early_end(self) -> bool:
        return self.record.ended_early and self._now is self._hands[-1][-1]

    def hand_record(self) -> Record | None:
        if self._hands[self.hand][-1].after.in_play:
            return None
        played = sum(map(len, self._hands[: self.hand + 1]))
        return Record(self.record.rules, self.record.entries[:played])

    @property
    def _now(self) -> Step:
        return self._hands[self.hand][self.step]
