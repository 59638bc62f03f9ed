"""The way that the learner has come through a lesson, so that a step can be taken back."""

from dataclasses import dataclass
from itertools import pairwise

from okey.play.lessons import Lesson
from okey.play.record import Record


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
