"""The system's speech. The loop only queues orders; a thread takes them to a worker process."""

import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from queue import Empty, SimpleQueue
from types import ModuleType
from typing import TYPE_CHECKING, Any

from okey_scenes.speech import prism_jobs
from okey_scenes.speech.engine import Status

if TYPE_CHECKING:
    from okey.play.workers import Workers

# macOS can ask about Personal Voice first, and prismatoid waits two minutes for the answer.
_PATIENCE = 125.0 if sys.platform == "darwin" else 10.0
_POLL_SECONDS = 0.04
_ONSET_SECONDS = 0.5
"""An engine may say that it is silent for this long after it is given a line."""


class SystemSpeech:
    def __init__(self, jobs: ModuleType = prism_jobs, patience: float = _PATIENCE) -> None:
        self._jobs, self._patience = jobs, patience
        self._orders: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._workers: Workers | None = None
        self._starting = threading.Lock()
        self._closed = False
        # Each order has a number, so that a late answer is never taken for a newer order's.
        self._search = self._line = self._stopped_at = 0
        self._language = ""
        self._found = 0, Status.STARTING
        self._heard: tuple[int, bool | None] = 0, False
        self._began = 0.0

    @property
    def status(self) -> Status:
        search, status = self._found
        return status if search == self._search else Status.STARTING

    @property
    def busy(self) -> bool | None:
        line, busy = self._heard
        return busy if line == self._line else True

    def prepare(self, language: str) -> None:
        if self._search == 0:
            threading.Thread(target=self._serve, name="speech", daemon=True).start()
        self._search += 1
        self._orders.put(partial(self._prepare, self._search, language))

    def speak(self, text: str) -> None:
        self._line += 1
        self._orders.put(partial(self._speak, self._line, text))

    def stop(self) -> None:
        self._stopped_at = self._line
        self._orders.put(self._stop)

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if self._workers:
                self._workers.close()
        self._orders.put(None)

    def _serve(self) -> None:
        while True:
            try:
                order = self._orders.get(timeout=_POLL_SECONDS if self._heard[1] else None)
            except Empty:
                order = self._poll
            if order is None or self._closed:
                return
            try:
                order()
            except Exception:
                # Whatever went wrong in the library or its process, the game only falls silent.
                self._found = self._found[0], Status.FAILED
                self._heard = self._heard[0], False

    def _prepare(self, search: int, language: str) -> None:
        self._language, self._found = language, (search, Status.STARTING)
        self._found = search, self._run(self._jobs.prepare, language)

    def _speak(self, line: int, text: str) -> None:
        if line <= self._stopped_at or self._found[1] is not Status.READY:
            self._heard = line, False
            return
        try:
            can_tell = self._run(self._jobs.speak, text)
        except Exception:
            # The service may have been restarted, or the worker replaced.
            if self._run(self._jobs.prepare, self._language) is not Status.READY:
                raise
            can_tell = self._run(self._jobs.speak, text)
        self._heard, self._began = (line, can_tell or None), time.monotonic()

    def _poll(self) -> None:
        self._heard = self._heard[0], self._is_speaking()

    def _is_speaking(self) -> bool | None:
        try:
            speaking = self._run(self._jobs.is_speaking)
        except Exception:
            return None
        return bool(speaking) or time.monotonic() < self._began + _ONSET_SECONDS

    def _stop(self) -> None:
        self._heard = self._heard[0], False
        if self._found[1] is Status.READY:
            try:
                self._run(self._jobs.stop)
            except Exception:
                self._prepare(self._found[0], self._language)

    def _run(self, job: Callable[..., Any], *given: object) -> Any:
        # Imported here, so that the loop never waits for it.
        from okey.play.workers import Workers

        with self._starting:
            if self._closed:
                raise EOFError
            self._workers = self._workers or Workers(1, self._patience)
            answer = self._workers.submit(job, *given)
        return answer.result()
