"""The tutor works on the thread and in the workers that serve every table, so he is rationed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import TypeVar

from okey.rooms.limits import TokenBuckets
from okey.rooms.ports import Workers

T = TypeVar("T")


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

    async def think(self, workers: Workers, work: Callable[..., T], *given: object) -> T:
        """Time spent waiting for a worker is not charged."""
        timed: tuple[T, float] = await workers.think(_timed, work, *given)
        answer, seconds = timed
        self._shares[self._address].charge(1000 * seconds)
        return answer


def _timed(work: Callable[..., T], *given: object) -> tuple[T, float]:
    began = perf_counter()
    return work(*given), perf_counter() - began
