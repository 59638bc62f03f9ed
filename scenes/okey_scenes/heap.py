"""Gives freed memory back to the system.

Pictures of every size come and go, and Linux's allocator keeps the holes that they leave, which
grow to 40 MB. Other systems give large blocks back unasked.
"""

import sys
from collections.abc import Callable
from functools import cache

_EVERY_SECONDS = 10


class Heap:
    def __init__(self) -> None:
        self._since = 0.0

    def update(self, seconds: float, quiet: bool) -> None:
        """It takes a few milliseconds, so it waits for a `quiet` frame."""
        self._since += seconds
        if quiet and self._since >= _EVERY_SECONDS:
            self._since = 0
            if trim := _malloc_trim():
                trim(0)


@cache
def _malloc_trim() -> Callable[[int], int] | None:
    import ctypes

    # musl has none.
    return getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None
