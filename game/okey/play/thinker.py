"""Bots think in one low-priority worker process, so that the table never loses a frame."""

from __future__ import annotations

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import partial
from typing import Generic, TypeVar

from okey import i18n

S = TypeVar("S")
T = TypeVar("T")
_MOST_RESTARTS = 3


class Thought(Generic[T]):
    def __init__(self, think: Callable[[], T], future: Future[T] | None) -> None:
        self._think = think
        self._future = future

    def answer(self) -> T | None:
        """None until it is ready. If the worker has died, the thinking is done here."""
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
        self._pool: Executor | None = None
        self._restarts = 0

    def ask(self, mind: Callable[[S], T], subject: S) -> Thought[T]:
        """Both must be picklable."""
        think, future = partial(mind, subject), None
        if self.apart and self._restarts <= _MOST_RESTARTS:
            try:
                self._pool = self._pool or start_workers(1)
                future = self._pool.submit(in_language, i18n.language(), think)
            except (BrokenExecutor, OSError, NotImplementedError):
                self.close()
                self._restarts += 1
        return Thought(think, future)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def start_workers(count: int) -> Executor:
    # Imported here, as it is slow and the title does not need it.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    return ProcessPoolExecutor(count, get_context("spawn"), _settle_in)


def _settle_in() -> None:
    from multiprocessing import parent_process

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)

    def leave_with_the_game() -> None:
        if game := parent_process():
            game.join()
            os._exit(0)

    threading.Thread(target=leave_with_the_game, daemon=True).start()


def in_language(language: str, work: Callable[..., T], *given: object) -> T:
    """For a worker, which does not know the language of whoever asked."""
    with i18n.speaking(language):
        return work(*given)
