"""Bots think in one low-priority worker process, so that the table never loses a frame."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from okey.play.workers import Workers

S = TypeVar("S")
T = TypeVar("T")


class Thought(Generic[T]):
    def __init__(self, think: Callable[[], T], future: Future[T] | None) -> None:
        self._think = think
        self._future = future

    def answer(self) -> T | None:
        """None until it is ready. If the worker died or was late, the thinking is done here."""
        if self._future is not None:
            if not self._future.done():
                return None
            if not isinstance(self._future.exception(), BrokenExecutor):
                return self._future.result()
        return self._think()


class Thinker:
    def __init__(self, apart: bool = True) -> None:
        self.apart = apart
        """Whether to use a worker. It is started when first needed."""
        self._workers: Workers | None = None

    def ask(self, work: Callable[[S], T], subject: S) -> Thought[T]:
        """Both must be picklable."""
        think = partial(work, subject)
        if not self.apart:
            return Thought(think, None)
        if self._workers is None:
            # Imported here, as it is slow and the title does not need it.
            from okey.play.workers import Workers

            self._workers = Workers(1)
        return Thought(think, self._workers.submit(think))

    def close(self) -> None:
        if self._workers:
            self._workers.close()
            self._workers = None
