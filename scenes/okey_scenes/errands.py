"""Work that goes on whatever scene is showing."""

from collections.abc import Hashable, Iterator
from itertools import islice
from typing import Protocol


class Errand(Protocol):
    def keep_up(self) -> bool:
        """Called each frame, until it says False."""

    def close(self) -> None: ...


class InSteps:
    """Long work, of which so many steps are taken in each frame after the first."""

    def __init__(self, steps: Iterator[None], in_a_frame: int) -> None:
        self._steps, self._in_a_frame, self._due = steps, in_a_frame, 0

    def keep_up(self) -> bool:
        due, self._due = self._due, self._in_a_frame
        return len(list(islice(self._steps, due))) == due

    def close(self) -> None:
        """Whatever is left is not done."""


class Errands:
    def __init__(self) -> None:
        self._running: dict[Hashable, Errand] = {}

    def __contains__(self, name: Hashable) -> bool:
        return name in self._running

    def start(self, name: Hashable, errand: Errand) -> None:
        self._running[name] = errand

    def stop(self, name: Hashable) -> None:
        if errand := self._running.pop(name, None):
            errand.close()

    def keep_up(self) -> None:
        for name, errand in list(self._running.items()):
            if not errand.keep_up():
                self.stop(name)

    def close(self) -> None:
        for name in list(self._running):
            self.stop(name)
