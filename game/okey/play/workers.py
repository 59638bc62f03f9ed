"""Low-priority worker processes, each killed and replaced when it is late.

The standard pools cannot do that: they share one queue, which a frozen worker keeps locked, and
they wait for every worker at exit.
"""

import atexit
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from importlib import import_module
from multiprocessing.connection import Connection, Pipe, wait
from multiprocessing.context import SpawnProcess
from queue import SimpleQueue
from types import ModuleType
from typing import Any, TypeVar

from okey import i18n

T = TypeVar("T")
_Job = tuple[Future[Any], tuple[str, Callable[..., Any], tuple[object, ...]]]

PATIENCE = 3.0
"""Seconds for one job, from when a worker takes it up. A bot needs about a hundredth of that."""
STARTING = 7.0
"""Further seconds for a worker's first job."""
_MOST_LOSSES = 3
_REST = 60.0


def spare_cores() -> int:
    return max(1, min(8, (os.cpu_count() or 1) - 1))


class Workers:
    def __init__(self, count: int, patience: float | None = None) -> None:
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._workers = [_Worker(patience or PATIENCE) for _worker in range(count)]
        for worker in self._workers:
            threading.Thread(target=self._feed, args=(worker,), daemon=True).start()
        # Python itself would send SIGTERM and wait, and a stopped process never sees that.
        atexit.register(self.close)

    def submit(self, work: Callable[..., T], *given: object) -> Future[T]:
        """All must be picklable. The future raises BrokenExecutor if its worker was lost."""
        future: Future[T] = Future()
        self._jobs.put((future, (i18n.language(), work, given)))
        return future

    async def think(self, work: Callable[..., T], *given: object) -> T:
        """With no workers it is done on the spot, and in a thread if its worker is lost."""
        # Imported here, as it is slow and neither the desktop nor a worker needs it.
        import asyncio

        if not self._workers:
            return work(*given)
        try:
            return await asyncio.wrap_future(self.submit(work, *given))
        except BrokenExecutor:
            return await asyncio.to_thread(work, *given)

    def wake(self, *modules: ModuleType) -> None:
        """Start the workers and have them import these now, so that no job waits for that."""
        for _worker in self._workers:
            self.submit(_load, *(module.__name__ for module in modules))

    def close(self) -> None:
        """It waits for nothing."""
        atexit.unregister(self.close)
        for worker in self._workers:
            worker.close()
            self._jobs.put(None)

    def _feed(self, worker: "_Worker") -> None:
        while job := self._jobs.get():
            future, task = job
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(worker.run(task))
                except Exception as error:
                    future.set_exception(error)
        worker.discard()


class _Worker:
    """One process, started when first needed. Only `close` may be called from another thread."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._running: tuple[SpawnProcess, Connection] | None = None
        self._changing = threading.Lock()
        self._closed = False
        self._losses, self._lost_at = 0, 0.0

    def run(self, task: object) -> Any:
        # Where workers cannot run at all, each job must not wait for another to fail.
        if self._losses >= _MOST_LOSSES and time.monotonic() < self._lost_at + _REST:
            raise BrokenExecutor
        try:
            answer, error = self._exchange(task)
        except (EOFError, OSError) as cause:
            self.discard()
            self._losses, self._lost_at = self._losses + 1, time.monotonic()
            raise BrokenExecutor from cause
        self._losses = 0
        if error:
            raise error
        return answer

    def close(self) -> None:
        with self._changing:
            self._closed = True
            if self._running:
                self._running[0].kill()

    def discard(self) -> None:
        with self._changing:
            running, self._running = self._running, None
        if running:
            running[0].kill()
            running[0].join(1)
            running[1].close()

    def _exchange(self, task: object) -> Any:
        new = self._running is None
        process, pipe = self._running or self._start()
        # Killing it ends a send that it is not reading, as well as the wait for its answer.
        deadline = threading.Timer(self._patience + STARTING * new, process.kill)
        deadline.daemon = True
        deadline.start()
        try:
            if new:
                # On Windows the pipe stays open if the process dies before it has taken its end.
                if pipe not in wait([pipe, process.sentinel]):
                    raise EOFError
                pipe.recv()
            # `send` would leave a buffer in a failure's traceback, which Python then complains of.
            pipe.send_bytes(pickle.dumps(task))
            return pipe.recv()
        finally:
            deadline.cancel()

    def _start(self) -> tuple[SpawnProcess, Connection]:
        with self._changing:
            if self._closed:
                raise BrokenExecutor
            ours, theirs = Pipe()
            with theirs:
                process = SpawnProcess(target=_work, args=(theirs,), daemon=True)
                process.start()
            self._running = process, ours
            return self._running


def _load(*modules: str) -> None:
    for name in modules:
        import_module(name)


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    try:
        pipe.send("ready")
        while True:
            pipe.send(_answer(*pipe.recv()))
    except (EOFError, OSError):
        # The game has gone.
        return


def _answer(
    language: str, work: Callable[..., T], given: tuple[object, ...]
) -> tuple[T | None, Exception | None]:
    try:
        with i18n.speaking(language):
            return work(*given), None
    except Exception as error:
        error.add_note(traceback.format_exc())
        return None, error
