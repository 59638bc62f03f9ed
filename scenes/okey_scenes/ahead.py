"""The time in a frame that is left over, and the work that is done in it before it is needed."""

import time
from collections import deque
from collections.abc import Callable

from pygame import Surface

from okey_scenes.ui.canvas import Canvas
from okey_scenes.ui.display import Display
from okey_scenes.ui.workshop import Allowance, Steps

_SECONDS = 0.0055
"""No step begins later than this in a frame. One takes up to about as long again."""
_PAINTING_SECONDS = 0.0012
"""Work that comes after the frame has been painted may go on so much longer."""
_USUAL_FRAMES = 2
"""A slow computer has this many of its quickest recent frames instead."""
_A_GOOD_PART = 0.36
_LONGEST_WAIT = 16
_MOST_REHEARSALS = 600
"""Pictures that are too many for the cache would otherwise push each other out for ever."""


class Ahead:
    def __init__(self, display: Display) -> None:
        self.on = True
        """When it is off, nothing is prepared or put off, so that no picture depends on timing."""
        self.clock: Callable[[], float] = time.perf_counter
        self.allowance: Allowance | None = None
        self._display = display
        self._began = 0.0
        # The first frame is long on any computer, and must not pass for a usual one.
        self._recent = deque([0.0], maxlen=60)
        self._jobs: deque[Steps[object]] = deque()

    @property
    def busy(self) -> bool:
        return self.on and bool(self._jobs)

    @property
    def hurried(self) -> bool:
        """Whether a good part of this frame's time has gone."""
        if not (self.on and self.allowance):
            return False
        return self.clock() - self._began > _A_GOOD_PART * (self.allowance.until - self._began)

    def do(self, steps: Steps[object], first: bool = False) -> None:
        """It may never be done, so whoever needs its result must be able to do without."""
        if self.on:
            self._jobs.insert(0 if first else len(self._jobs), steps)

    def pause(self) -> None:
        """Do no more in this frame."""
        if self.allowance:
            self.allowance.ran_out = True

    def lull(self) -> Steps[None]:
        """Waits a little for a light frame, so that a long step has it to itself."""
        for _ in range(_LONGEST_WAIT):
            self.pause()
            yield
            if not self.hurried:
                return

    def begin_frame(self) -> None:
        before = self.allowance
        starved = before is not None and before.ran_out and not before.used
        self._began = self.clock()
        until = self._began + max(_SECONDS, _USUAL_FRAMES * min(self._recent))
        self.allowance = Allowance(self.clock, until, starved) if self.on else None

    def end_frame(self) -> None:
        self._recent.append(self.clock() - self._began)
        if self.allowance:
            self.allowance.until += _PAINTING_SECONDS
        while self._jobs and self.allowance and self.allowance.allows():
            job = self._jobs.popleft()
            try:
                next(job)
            except StopIteration:
                continue
            self._jobs.appendleft(job)
            self.allowance.note_a_step()

    def rehearsing(self, paint: Callable[[Canvas], object]) -> Steps[None]:
        """Makes the pictures that `paint` asks for. It is called many times, and shows nothing."""
        for _ in range(_MOST_REHEARSALS):
            canvas, allowance = self._display.canvas, self.allowance
            with canvas.onto(Surface((0, 0))), canvas.within(allowance):
                paint(canvas)
            done = not (allowance and allowance.ran_out)
            yield
            if done:
                return
