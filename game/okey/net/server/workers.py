"""Slow work is done in other processes, so that no table waits for another's bot."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Any, TypeVar

from okey.play.workers import Workers

T = TypeVar("T")


class Mind:
    def __init__(self, workers: int) -> None:
        """With no workers, the work is done on the spot."""
        self._count = workers
        self._workers = Workers(workers)

    def wake(self) -> None:
        """Start the workers now, so that no question waits for one."""
        for _worker in range(self._count):
            self._workers.submit(_warm_up)

    async def think(self, work: Callable[..., T], *given: Any) -> T:
        """If the worker dies or is late, the work is done in a thread."""
        if not self._count:
            return work(*given)
        try:
            return await asyncio.wrap_future(self._workers.submit(work, *given))
        except BrokenExecutor:
            return await asyncio.to_thread(work, *given)

    def close(self) -> None:
        self._workers.close()


def spare_cores() -> int:
    return max(1, min(8, (os.cpu_count() or 1) - 1))


def _warm_up() -> None:
    from okey.bots import levels  # noqa: F401
    from okey.rooms import guide  # noqa: F401
