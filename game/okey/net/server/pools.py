"""The server's workers. There is one of each kind at first, and more once jobs have to wait."""

import time
from collections.abc import Callable
from types import ModuleType
from typing import TypeVar

from okey.play.workers import Workers

T = TypeVar("T")
_BUSY_JOBS, _BUSY_SECONDS = 200, 10.0
"""About 35 tables of mascots. A quieter server may share its machine, where workers that gave way
to everything would starve."""


class Pool(Workers):
    def __init__(self, most: int, niceness: int, *modules: ModuleType) -> None:
        """Each worker imports the `modules` before it takes a job. With none, `most` is 0."""
        super().__init__(0, niceness=niceness)
        self._most, self._modules, self._unanswered = most, modules, 0
        self._counted, self._counting_since = 0, time.monotonic()
        self._starting = self.add(*modules) if most else None

    async def think(self, work: Callable[..., T], *given: object) -> T:
        crowded = self.size <= self._unanswered and self.size < self._most
        if crowded and self._starting and self._starting.done():
            self._starting = self.add(*self._modules)
        if self._niceness:
            self._note_the_rate()
        self._unanswered += 1
        try:
            return await super().think(work, *given)
        finally:
            self._unanswered -= 1

    def _note_the_rate(self) -> None:
        self._counted += 1
        if self._counted == _BUSY_JOBS:
            if time.monotonic() - self._counting_since < _BUSY_SECONDS:
                self.give_way()
            self._counted, self._counting_since = 0, time.monotonic()
