"""Bots and hints think in one low-priority worker process, so that no frame is lost to them."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from types import ModuleType
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

    from okey.play.workers import Workers

S = TypeVar("S")
T = TypeVar("T")


class Thought(Generic[T]):
    def __init__(self, think: Callable[[], T], future: Future[T] | None) -> None:
        self._think = think
        self._future = future

    @property
    def ready(self) -> bool:
        return self._future is None or self._future.done()

    def answer(self) -> T | None:
        """None until it is ready. If the worker died or was late, the thinking is done here."""
        return self._answer if self.ready else None

    def now(self) -> T:
        """The worker's answer if it has come, and otherwise one that is thought out here."""
        if not self.ready:
            self.drop()
        return self._answer

    def drop(self) -> None:
        """Spare the worker, if it has not begun."""
        if self._future is not None:
            self._future.cancel()
            self._future = None

    @cached_property
    def _answer(self) -> T:
        from concurrent.futures import BrokenExecutor

        if self._future is None or isinstance(self._future.exception(), BrokenExecutor):
            return self._think()
        return self._future.result()


class Thinker:
    def __init__(self, apart: bool = True) -> None:
        self.apart = apart
        """Whether to use a worker. It is started when first needed."""
        self._workers: Workers | None = None

    def ask(self, work: Callable[[S], T], subject: S) -> Thought[T]:
        """Both must be picklable."""
        think = partial(work, subject)
        return Thought(think, self._started().submit(think) if self.apart else None)

    def wake(self, *modules: ModuleType) -> None:
        """Have the worker start and import these now, so that the first question need not wait."""
        if self.apart:
            self._started().wake(*modules)

    def close(self) -> None:
        if self._workers:
            self._workers.close()
            self._workers = None

    def _started(self) -> Workers:
        if self._workers is None:
            # Imported here, as it is slow and the title does not need it.
            from okey.play.workers import Workers

            self._workers = Workers(1)
        return self._workers
