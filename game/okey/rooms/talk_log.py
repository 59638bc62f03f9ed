"""What has lately been said at a table, for those who come back to it."""

import time
from collections import deque
from dataclasses import dataclass, replace

from okey.rooms.seats import Person, Seat, Seats
from okey.rooms.talk import Kind

MOST_LINES = 50


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    kind: Kind
    what: str
    seat: int
    speaker: Seat
    to: int | None
    receiver: Seat | None


class TalkLog:
    def __init__(self) -> None:
        # Not 0, so that a line from after a restart is not taken for one that was already read.
        self.latest = int(time.time() * 1000)
        self._lines: deque[Line] = deque(maxlen=MOST_LINES)

    def add(self, seats: Seats, seat: int, kind: Kind, what: str, to: int | None) -> Line:
        self.latest += 1
        receiver = None if to is None else replace(seats[to])
        self._lines.append(Line(self.latest, kind, what, seat, replace(seats[seat]), to, receiver))
        return self._lines[-1]

    def forget(self, person: Person) -> None:
        kept = [line for line in self._lines if line.speaker.person is not person]
        self._lines = deque(kept, MOST_LINES)

    def heard_by(self, person: Person, seats: Seats) -> list[Line]:
        """The lines since they first came, each from the seat that its speaker has now."""
        lines = []
        for line in self._lines:
            moved = seats.of(line.speaker.person)
            seat = line.seat if moved is None else moved
            if line.number > person.came_after and max(seat, line.to or 0) < len(seats):
                lines.append(replace(line, seat=seat))
        return lines
