"""Keeps a busy server's threads on one core, and its hints off that core, on Linux.

Only one of Python's threads runs at a time, so they gain little from a second core. On several
they wake each other from afar at every system call, and interrupt the hints as they do.
"""

import asyncio
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from okey.play.workers import Workers

_BETWEEN_LOOKS = 3.0
_BUSY, _QUIET = 0.2, 0.1
"""Shares of a core."""
_LAST_CORE = 36
"""Its place in a thread's `stat`, after the name."""


class Placement:
    def __init__(self, bots: Workers, hints: Workers) -> None:
        self._bots, self._hints = bots, hints
        self._all: set[int] | None = None
        """The cores that the server had, while it keeps to one of them."""

    async def keep_up(self) -> None:
        while True:
            began, used = time.monotonic(), time.process_time()
            await asyncio.sleep(_BETWEEN_LOOKS)
            self.suit((time.process_time() - used) / (time.monotonic() - began))

    def suit(self, share: float) -> None:
        """It stays on the core where it is, so that two busy servers do not choose the same."""
        if sys.platform != "linux":
            return
        # Some sandboxes refuse.
        with suppress(OSError):
            if self._all and share < _QUIET:
                self._place(self._all, self._all, self._all)
                self._all = None
            elif not self._all and share > _BUSY and len(cores := os.sched_getaffinity(0)) > 1:
                stat = Path("/proc/thread-self/stat").read_bytes()
                own = {int(stat.rpartition(b")")[2].split()[_LAST_CORE])}
                self._all = cores
                self._place(own, cores, cores - own)

    def _place(self, threads: set[int], bots: set[int], hints: set[int]) -> None:
        self._bots.keep_to(bots)
        self._hints.keep_to(hints)
        for thread in threading.enumerate():
            if sys.platform == "linux" and thread.native_id:
                with suppress(ProcessLookupError):
                    os.sched_setaffinity(thread.native_id, threads)
