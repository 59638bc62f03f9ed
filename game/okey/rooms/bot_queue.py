"""The order in which all tables' bots think, and when one must think less."""

import asyncio
import heapq
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count

LEAST_WAIT = 0.25
"""Seconds. A shorter wait is no overload, however short the pause."""


class BotQueue:
    """The move that is due first goes first. With no `at_once`, none waits here or is hasty."""

    def __init__(self, at_once: int | None = None) -> None:
        self.moves = self.hasty_moves = 0
        self._at_once, self._thinking = at_once, 0
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    @asynccontextmanager
    async def turn(self, due: float, may_hurry: bool) -> AsyncIterator[bool]:
        """Gives whether to be hasty: the move has had to wait until it is due, and others wait."""
        loop = asyncio.get_running_loop()
        late_at = max(due, loop.time() + LEAST_WAIT)
        waited = await self._enter(due)
        others_wait = any(not waiter.done() for *_place, waiter in self._waiting)
        hasty = may_hurry and waited and others_wait and loop.time() >= late_at
        self.moves += 1
        self.hasty_moves += hasty
        try:
            yield hasty
        finally:
            self._pass_on()

    @asynccontextmanager
    async def turn_ahead(self) -> AsyncIterator[bool]:
        """For thinking that may never be wanted. Only moves that are overdue go before it.

        Gives whether to do it at all, which is not when those have kept it waiting for long.
        """
        loop = asyncio.get_running_loop()
        await self._enter(asked := loop.time())
        try:
            yield loop.time() - asked < LEAST_WAIT
        finally:
            self._pass_on()

    async def _enter(self, due: float) -> bool:
        """Gives whether it had to wait."""
        if self._at_once is None or self._thinking < self._at_once:
            self._thinking += 1
            return False
        called = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (due, next(self._arrivals), called))
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():
                self._pass_on()
            raise
        return True

    def _pass_on(self) -> None:
        while self._waiting:
            if not (called := heapq.heappop(self._waiting)[-1]).done():
                called.set_result(None)
                return
        self._thinking -= 1
