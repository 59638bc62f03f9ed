"""Slow work is done in other processes, so that no table waits for another's bot."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from typing import Any, TypeVar

from okey import i18n
from okey.play.thinker import in_language, start_workers

T = TypeVar("T")


class Mind:
    def __init__(self, workers: int) -> None:
        """With no workers, the work is done on the spot."""
        self._workers = workers
        self._pool: Executor | None = None

    def wake(self) -> None:
        """Start a worker now, so that the first question does not wait for one."""
        if self._workers:
            self._pool = start_workers(self._workers)
            self._pool.submit(_warm_up)

    async def think(self, work: Callable[..., T], *given: Any) -> T:
        if not self._workers:
            return work(*given)
        loop, language = asyncio.get_running_loop(), i18n.language()
        pool = self._pool = self._pool or start_workers(self._workers)
        try:
            return await loop.run_in_executor(pool, in_language, language, work, *given)
        except (BrokenExecutor, OSError):
            if pool is self._pool:
                self.close()
            return await asyncio.to_thread(work, *given)

    def close(self) -> None:
        if self._pool:
            # A worker that is still starting would print a traceback if the server went first.
            self._pool.shutdown(wait=True, cancel_futures=True)
            self._pool = None


def spare_cores() -> int:
    return max(1, min(8, (os.cpu_count() or 1) - 1))


def _warm_up() -> None:
    from okey.bots import levels  # noqa: F401
    from okey.net import guide  # noqa: F401
