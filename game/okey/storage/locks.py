"""Locks between running copies of the game. The system lets go of them when a copy dies.

filelock would do, but importing it brings in asyncio and adds 30 ms to every start.
"""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

TIMEOUT = 0.25
"""Seconds to wait for a lock that another copy holds only while it writes."""


class Lock:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._descriptor: int | None = None

    @property
    def held(self) -> bool:
        return self._descriptor is not None

    def take(self, patience: float = 0.0) -> bool:
        """False if another copy still has it after so many seconds. OSError if the disk refuses."""
        if self.held:
            return True
        self.path.parent.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT, 0o666)
        deadline = time.monotonic() + patience
        while not _try_lock(descriptor):
            if time.monotonic() >= deadline:
                os.close(descriptor)
                return False
            time.sleep(0.005)
        self._descriptor = descriptor
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            if sys.platform == "win32":
                # Windows is in no hurry to unlock a file that is merely closed.
                with suppress(OSError):
                    msvcrt.locking(self._descriptor, msvcrt.LK_UNLCK, 1)
            os.close(self._descriptor)
            self._descriptor = None


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error is a disk with no locks, such as some network shares: saving matters more.
        return not isinstance(error, BlockingIOError | PermissionError)
    return True
