"""Makes each picture once and keeps it. When time is short, it puts the making off."""

from collections.abc import Callable, Generator, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

import pygame

from okey_scenes.ui.sprite import Sprite, SpriteCache

T = TypeVar("T")
Steps = Generator[None, None, T]
"""Work that yields every few milliseconds, so that it can be spread over several frames."""
Recipe = Callable[[], Sprite | Steps[Sprite]]

NOTHING = Sprite(pygame.Surface((1, 1), pygame.SRCALPHA), (0, 0))
"""Stands in for a picture that was put off."""
_MOST_UNFINISHED = 4
_USUAL_STEP = 0.002


@dataclass(slots=True)
class Allowance:
    """One frame's time for making pictures."""

    clock: Callable[[], float]
    until: float
    owed: bool = False
    """Whether one step is taken however late it is, so that a slow computer gets there too."""
    used: bool = False
    ran_out: bool = False
    _asked: float = 0
    _last_step: float = 0

    def allows(self) -> bool:
        """Once it has refused it always does, so no picture is made out of a stand-in."""
        self._asked = self.clock()
        # A picture's bands are alike, so a long step is likely to be followed by another.
        late = self._asked + max(0, self._last_step - _USUAL_STEP) >= self.until
        self.ran_out = self.ran_out or (late and not self.owed)
        return not self.ran_out

    def note_a_step(self) -> None:
        self.owed, self.used, self._last_step = False, True, self.clock() - self._asked


class _OutOfTime(Exception):
    """Drops a picture whose parts are not all made. Those that are, are kept for its next try."""


class Workshop:
    def __init__(self, budget: int) -> None:
        self._kept = SpriteCache(budget)
        self._unfinished: dict[Hashable, Steps[Sprite]] = {}
        self._allowance: Allowance | None = None
        self._busy = False
        self.spreading = False
        """Whether the step being taken is of a picture that may be spread over frames."""

    @property
    def is_behind(self) -> bool:
        """Whether this frame's time is up, so that pictures are being put off."""
        return self._allowance is not None and not self._allowance.allows()

    @contextmanager
    def within(self, allowance: Allowance | None) -> Iterator[None]:
        before, self._allowance = self._allowance, allowance
        try:
            yield
        finally:
            self._allowance = before

    def get(self, key: Hashable, recipe: Recipe) -> Sprite:
        if (sprite := self._kept.find(key)) is not None:
            return sprite
        if self._busy:
            return self._make(key, recipe)
        self._busy = True
        try:
            return self._make(key, recipe)
        except _OutOfTime:
            return NOTHING
        finally:
            self._busy = False

    def keeping(self, key: Hashable, steps: Steps[Sprite]) -> Steps[Sprite]:
        return self._kept.find(key) or self._kept.keep(key, (yield from steps))

    def close(self) -> None:
        self._unfinished.clear()

    def _make(self, key: Hashable, recipe: Recipe) -> Sprite:
        allowance = self._allowance
        if allowance and not allowance.allows():
            raise _OutOfTime
        made = self._unfinished.pop(key, None) or recipe()
        while not isinstance(made, Sprite):
            made = self._step(made)
            if allowance and not isinstance(made, Sprite):
                allowance.note_a_step()
                if not allowance.allows():
                    self._set_aside(key, made)
                    raise _OutOfTime
        if allowance:
            allowance.note_a_step()
        return self._kept.keep(key, made)

    def _step(self, steps: Steps[Sprite]) -> Sprite | Steps[Sprite]:
        before, self.spreading = self.spreading, self._allowance is not None
        try:
            # An exception would end the generator, so what a step asks for is never put off.
            with self.within(None):
                next(steps)
        except StopIteration as done:
            sprite: Sprite = done.value
            return sprite
        finally:
            self.spreading = before
        return steps

    def _set_aside(self, key: Hashable, steps: Steps[Sprite]) -> None:
        self._unfinished[key] = steps
        if len(self._unfinished) > _MOST_UNFINISHED:
            del self._unfinished[next(iter(self._unfinished))]
