"""Low-priority worker processes, each killed and replaced when it is late.

The standard pools cannot do that: they share one queue, which a frozen worker keeps locked, and
they wait for every worker at exit.
"""

import atexit
import gc
import math
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from importlib import import_module
from itertools import chain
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
_COLLECTIONS = 250, 1, 3000
"""The young ones come often, and so are short. With the usual figures, one takes 15 ms."""


class Workers:
    def __init__(self, count: int, patience: float | None = None, niceness: int = 5) -> None:
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._patience, self._niceness = patience or PATIENCE, niceness
        self._workers: list[_Worker] = []
        self._cores: set[int] | None = None
        for _worker in range(count):
            self._employ(None)
        # Python itself would send SIGTERM and wait, and a stopped process never sees that.
        atexit.register(self.close)

    @property
    def size(self) -> int:
        return len(self._workers)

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

    def add(self, *modules: ModuleType) -> Future[None]:
        """One more worker, which takes no job until it has started and imported these."""
        ready: Future[None] = Future()
        self._employ((ready, (i18n.language(), _load, tuple(one.__name__ for one in modules))))
        return ready

    def give_way(self) -> None:
        """Leave the workers only a core's spare time, on Linux, for as long as each lives.

        Their cores then count as free. Beside a worker that is merely nice, whatever wakes
        is as likely to queue for another core.
        """
        for worker in self._workers:
            worker.give_way()

    def keep_to(self, cores: set[int]) -> None:
        """On Linux. It holds for later workers too, which would inherit their thread's cores."""
        self._cores = cores
        for worker in self._workers:
            worker.keep_to(cores)

    def close(self) -> None:
        """It waits for nothing."""
        atexit.unregister(self.close)
        for worker in self._workers:
            worker.close()
            self._jobs.put(None)

    def _employ(self, first: _Job | None) -> None:
        self._workers.append(worker := _Worker(self._patience, self._niceness, self._cores))
        threading.Thread(target=self._feed, args=(worker, first), daemon=True).start()

    def _feed(self, worker: "_Worker", first: _Job | None) -> None:
        for future, task in chain(filter(None, [first]), iter(self._jobs.get, None)):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(worker.run(task))
                except Exception as error:
                    future.set_exception(error)
        worker.discard()


class _Worker:
    """One process, started when first needed. Only its own thread may `run` or `discard`."""

    def __init__(self, patience: float, niceness: int, cores: set[int] | None) -> None:
        self._patience, self._niceness, self._cores = patience, niceness, cores
        self._running: tuple[SpawnProcess, Connection] | None = None
        self._changing = threading.Lock()
        self._watchdog = _Watchdog()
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

    def give_way(self) -> None:
        if sys.platform == "linux" and (running := self._running) and (pid := running[0].pid):
            # It may just have died, and some sandboxes refuse.
            with suppress(OSError):
                os.sched_setscheduler(pid, os.SCHED_IDLE, os.sched_param(0))

    def keep_to(self, cores: set[int]) -> None:
        self._cores = cores
        if sys.platform == "linux" and (running := self._running) and (pid := running[0].pid):
            with suppress(OSError):
                os.sched_setaffinity(pid, cores)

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
        self._watchdog.set(self._patience + STARTING * new, process.kill)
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
            self._watchdog.clear()

    def _start(self) -> tuple[SpawnProcess, Connection]:
        with self._changing:
            if self._closed:
                raise BrokenExecutor
            ours, theirs = Pipe()
            with theirs:
                process = SpawnProcess(target=_work, args=(theirs, self._niceness), daemon=True)
                process.start()
            self._running = process, ours
            if self._cores:
                self.keep_to(self._cores)
            return self._running


class _Watchdog:
    """One timer serves job after job, since starting a thread for each holds up the others."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._due: tuple[float, Callable[[], None]] | None = None
        self._rings_at = math.inf

    def set(self, seconds: float, bite: Callable[[], None]) -> None:
        with self._lock:
            self._due = time.monotonic() + seconds, bite
            self._wind(self._due[0])

    def clear(self) -> None:
        with self._lock:
            self._due = None

    def _wind(self, moment: float) -> None:
        if moment < self._rings_at:
            self._rings_at = moment
            timer = threading.Timer(moment - time.monotonic(), self._ring, [moment])
            timer.daemon = True
            timer.start()

    def _ring(self, moment: float) -> None:
        with self._lock:
            if moment == self._rings_at:
                self._rings_at = math.inf
                if self._due and self._due[0] > moment:
                    self._wind(self._due[0])
                elif self._due:
                    self._due[1]()


def _load(*modules: str) -> None:
    for name in modules:
        import_module(name)
    collect_seldom()


def collect_seldom() -> None:
    """Once all is imported. A full collection of garbage takes longer than most replies."""
    gc.freeze()
    gc.set_threshold(*_COLLECTIONS)


def _work(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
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
