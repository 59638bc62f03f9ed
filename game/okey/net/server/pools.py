"""The server's workers. There is one of each kind at first, and more once jobs have to wait."""

from collections.abc import Callable
from types import ModuleType
from typing import TypeVar

from okey.play.workers import Workers

T = TypeVar("T")


class Pool(Workers):
    def __init__(self, most: int, niceness: int, *modules: ModuleType) -> None:
        """Each worker imports the `modules` before it takes a job. With none, `most` is 0."""
        super().__init__(0, niceness=niceness)
        self._most, self._modules, self._unanswered = most, modules, 0
        self._starting = self.add(*modules) if most else None

    async def think(self, work: Callable[..., T], *given: object) -> T:
        crowded = self.size <= self._unanswered and self.size < self._most
        if crowded and self._starting and self._starting.done():
            self._starting = self.add(*self._modules)
        self._unanswered += 1
        try:
            return await super().think(work, *given)
        finally:
            self._unanswered -= 1
