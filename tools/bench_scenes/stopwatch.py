"""Times the frames of one visit to the game, from a cold start.

It imports no scene but the title, so that whatever a player's first press has to load is counted.
"""

import os
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import pygame

from okey.play.thinker import Thought
from okey_scenes.launch import open_app
from okey_scenes.ui.canvas import Canvas, read_art

if TYPE_CHECKING:
    from tools.support.driver import Driver

STEP = 1 / 60
_FRAMES_BETWEEN_FLOORS = 40
_FLOORS_IN_A_ROW = 5


@dataclass
class Stretch:
    """In CPU milliseconds."""

    frames: list[float] = field(default_factory=list)
    floors: list[float] = field(default_factory=list)


class Floor:
    """One full background blit and 100 tile blits, with pictures that the game does not share."""

    def __init__(self, window: pygame.Surface) -> None:
        self._canvas, self._background = Canvas(window.copy()), window.copy()
        tile = self._canvas.rasterise(read_art("tiles/face.svg")).trimmed().surface
        self._tiles = [tile.copy() for _ in range(53)]

    def measure(self) -> float:
        return statistics.median(self._once() for _ in range(_FLOORS_IN_A_ROW))

    def _once(self) -> float:
        surface, scale = self._canvas.surface, self._canvas.scale
        start = time.thread_time()
        surface.blit(self._background, (0, 0))
        for at in range(100):
            place = at % 20 * 60 * scale, at // 20 * 120 * scale
            surface.blit(self._tiles[at % 53], place, None, pygame.BLEND_PREMULTIPLIED)
        return 1000 * (time.thread_time() - start)


class Stopwatch:
    def __init__(self, size: tuple[int, int]) -> None:
        self.app = app = open_app(size, 3, "en")
        app.change_settings(pond="afternoon")
        # Or a busy machine would do less in each frame, and seem the smoother for it.
        app.ahead.clock = time.thread_time
        # The title's first frame is the `start` part's to measure.
        app.frame(0)
        self.stretches: dict[str, Stretch] = {}
        self._running: Stretch | None = None
        self._floor = Floor(app.display.canvas.surface)
        self._thoughts: list[Thought[Any]] = []
        self._frame, self._ask = app.frame, app.thinker.ask
        app.frame, app.thinker.ask = self._timed_frame, self._noted_ask

    @contextmanager
    def stretch(self, name: str) -> Iterator[None]:
        self._running = self.stretches.setdefault(name, Stretch())
        yield
        self._running.floors.append(self._floor.measure())
        self._running = None

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            self.app.frame(STEP)

    def click(self, spot: str, then_wait: float = 2) -> None:
        at = self.app.display.canvas.to_pixels(self.app.scene.spots()[spot].center)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, buttons=(0, 0, 0)))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.wait(0.1)
            pygame.event.post(pygame.Event(kind, pos=at, button=1))
        self.wait(then_wait)

    def driver(self) -> "Driver":
        """For play at the table. It imports the table's scenes, so the table must be open."""
        from tools.support.driver import Driver

        return Driver.taking_over(self.app, STEP)

    def _timed_frame(self, seconds: float) -> None:
        stretch = self._running
        if stretch and len(stretch.frames) % _FRAMES_BETWEEN_FLOORS == 0:
            stretch.floors.append(self._floor.measure())
        start = time.thread_time()
        self._frame(seconds)
        if stretch:
            stretch.frames.append(1000 * (time.thread_time() - start))
        self._wait_for_the_worker()

    def _noted_ask(self, work: Callable[..., Any], subject: object) -> Thought[Any]:
        self._thoughts.append(self._ask(work, subject))
        return self._thoughts[-1]

    def _wait_for_the_worker(self) -> None:
        """The clock here would outrun it."""
        while self._thoughts:
            if future := self._thoughts.pop()._future:
                future.exception()
