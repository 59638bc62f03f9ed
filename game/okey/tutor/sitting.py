"""One position of a lesson, from sitting down to the applause."""

from okey.play.host import Host
from okey.play.rack import Block
from okey.tutor.desk import Desk
from okey.tutor.trail import Place, Trail
from okey.tutor.tutor import Tutor

_APPLAUSE_SECONDS = 1.6


class Sitting:
    """The try, and a step back, each take a new one, from wherever the trail then ends."""

    def __init__(self, trail: Trail, start: Place, host: Host, desk: Desk) -> None:
        self.alone = start.part > 0
        self.position = trail.lesson.parts[start.part]
        self.tutor = Tutor(desk, self.position.steps, start.step, self.alone)
        self.over = False
        """Whether the whole lesson is, with its applause."""
        self._trail, self._part, self._host, self._desk = trail, start.part, host, desk
        self._is_last = start.part + 1 == len(trail.lesson.parts)
        self._asked: tuple[int, int] | None = None
        self._applause = 0.0

    @property
    def steps_done(self) -> int:
        return self.tutor.at + self.alone * len(self._trail.lesson.steps)

    @property
    def finished(self) -> bool:
        """As soon as the last step is done, so that leaving in the applause loses nothing."""
        return self.over or (self._is_last and self.tutor.step is None)

    @property
    def place(self) -> Place:
        return Place(self._part, self.tutor.at, self._host.record, tuple(self._desk.rack.rows()))

    @property
    def applause_left(self) -> float | None:
        """None if there is none. A hand that has ended has its result in place of it."""
        clapping = self.tutor.step is None and not self._desk.view.result
        return _APPLAUSE_SECONDS - self._applause if clapping else None

    def update(self, seconds: float, in_hand: Block, waiting: bool) -> bool:
        """Whether Hops has just asked for something new, which is a place to step back to."""
        tutor = self.tutor
        tutor.update(seconds, in_hand, waiting)
        asked = tutor.at, self._host.step
        if not (tutor.step and waiting and self._desk.teaching) or asked == self._asked:
            return False
        self._asked = asked
        self._trail.mark(self.place)
        return True

    def applaud(self, seconds: float) -> bool:
        """Whether it is time to go on."""
        if self.applause_left is None:
            return False
        self._applause += seconds
        return self._applause > _APPLAUSE_SECONDS and not self._desk.speaking

    def step_back(self) -> None:
        """While the others play, the last place is already one step behind."""
        if self._asked == (self.tutor.at, self._host.step):
            self._trail.go_back()

    def go_on(self) -> bool:
        """Whether another position follows."""
        self.over, self._applause = self._is_last, 0
        if not self.over:
            self._trail.begin(self._part + 1)
        return not self.over
