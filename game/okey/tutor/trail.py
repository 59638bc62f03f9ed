"""The way that the learner has come through a lesson, so that a step can be taken back."""

import zlib
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import msgspec

from okey.play.lessons import Lesson
from okey.play.record import Record, entry_line


@dataclass(frozen=True, slots=True)
class Place:
    """The table as it stood when Hops asked for something."""

    part: int
    step: int
    record: Record
    rows: tuple[str, ...]


class Trail:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self._places: list[Place] = []
        self.begin(0)

    @cached_property
    def edition(self) -> int:
        """It follows the lesson's deals and what is to be done, and not its wording."""
        told = [
            (list(map(entry_line, part.record().entries)), [(s.do, s.sets) for s in part.steps])
            for part in self.lesson.parts
        ]
        return zlib.crc32(msgspec.json.encode(told))

    @property
    def here(self) -> Place:
        return self._places[-1]

    @property
    def at_start(self) -> bool:
        return len(self._places) == 1

    @property
    def asked(self) -> list[Place]:
        """The places that the learner has made: all but the first of each part."""
        return [place for last, place in pairwise(self._places) if last.part == place.part]

    def begin(self, part: int) -> None:
        position = self.lesson.parts[part]
        self._places.append(Place(part, 0, position.record(), position.rack))

    def mark(self, place: Place) -> None:
        """Tiles that are only moved on the rack make no new place."""
        if (place.step, place.record) != (self.here.step, self.here.record):
            self._places.append(place)

    def go_back(self) -> None:
        if not self.at_start:
            self._places.pop()
