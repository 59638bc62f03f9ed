"""Work that may wait for a disk: in order within each lane, and apart from every other lane."""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

_log = logging.getLogger(__name__)
_MOST_THREADS = 64
"""They are started as needed. So many lanes must be stuck before another has to wait."""


class Lanes:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_MOST_THREADS, "disk")
        self._lanes: dict[str, deque[Callable[[], object]]] = {}
        self._changed = threading.Condition()

    @property
    def busy(self) -> bool:
        return bool(self._lanes)

    def add(self, lane: str, job: Callable[[], object]) -> None:
        """From any thread."""
        with self._changed:
            if lane in self._lanes:
                self._lanes[lane].append(job)
            else:
                self._threads.submit(self._work_through, lane)
                self._lanes[lane] = deque([job])

    def passed(self, lane: str) -> asyncio.Future[None] | None:
        """Done when all that the lane has now is. None if it has nothing."""
        with self._changed:
            if (jobs := self._lanes.get(lane)) is None:
                return None
            if not (jobs and isinstance(marker := jobs[-1], _Marker)):
                jobs.append(marker := _Marker())
            return marker.future

    def wait(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._lanes)

    def close(self) -> None:
        self.wait()
        self._threads.shutdown()

    def _work_through(self, lane: str) -> None:
        while job := self._next_in(lane):
            try:
                job()
            except Exception:
                _log.exception("The files of %s could not be dealt with.", lane)

    def _next_in(self, lane: str) -> Callable[[], object] | None:
        with self._changed:
            if jobs := self._lanes[lane]:
                return jobs.popleft()
            del self._lanes[lane]
            self._changed.notify_all()
            return None


class _Marker:
    def __init__(self) -> None:
        self.future: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def __call__(self) -> None:
        # The loop may have closed.
        with suppress(RuntimeError):
            self.future.get_loop().call_soon_threadsafe(self.future.set_result, None)
