"""The tutor thinks on the thread that serves every table, so his time is shared out."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from okey.rooms.limits import TokenBuckets


class Allowance:
    """One address's share, in milliseconds."""

    def __init__(self, shares: TokenBuckets, address: str) -> None:
        self._shares, self._address = shares, address

    @property
    def overdrawn(self) -> bool:
        return self._shares[self._address].left < 0

    @contextmanager
    def charged(self) -> Iterator[None]:
        began = perf_counter()
        try:
            yield
        finally:
            self._shares[self._address].charge(1000 * (perf_counter() - began))
