"""All that the rooms need from outside. They take their time from the running event loop."""

import asyncio
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar, runtime_checkable

from okey.engine import Deal
from okey.rooms.bot_queue import BotQueue
from okey.rooms.limits import Limits, Pace
from okey.rooms.server_messages import Leader
from okey.rooms.signals import IceServer
from okey.rooms.table import Table

T = TypeVar("T")
Writing = asyncio.Future[None] | None
"""Done when a table's writes so far have been made, or have failed. None if none is under way."""


class Connection(Protocol):
    """No method waits, so a slow client holds nobody up. `abort` drops what is still unsent."""

    unsent_bytes: int

    def send(self, text: str) -> None: ...
    def close(self) -> None: ...
    def abort(self) -> None: ...


class TableStore(Protocol):
    """`keep` and `begin`, which is for a new game, say whether the table was written.

    A table that was `put_to_sleep` is left out of `tables`, and comes back by `wake`. That
    raises Denied if the table is there but cannot be read just now.
    """

    @property
    def quick(self) -> bool:
        """Whether `keep` never waits, so that each change to a rack can be kept at once."""

    def tables(self) -> Iterator[Table]: ...
    def holds(self, code: str) -> bool: ...
    def wake(self, code: str, key: str) -> Table | None: ...
    def keep(self, table: Table) -> bool: ...
    def begin(self, table: Table) -> bool: ...
    def put_to_sleep(self, table: Table) -> bool: ...
    def forget(self, table: Table) -> None: ...


@runtime_checkable
class SlowStore(TableStore, Protocol):
    """One that writes later, so that it only says whether it has taken a table to be written.

    A table's people are told nothing while it is `writing`. A sleeping table comes back by `fetch`
    in place of `wake`, or at once if it is `behind` after it was put to sleep.
    """

    def writing(self, code: str) -> Writing: ...

    def behind(self, code: str) -> bool:
        """Whether a write has failed, and the table must be kept again."""

    async def fetch(self, code: str, key: str) -> Table | None: ...


class Leaderboard(Protocol):
    def count(self, table: Table) -> None: ...
    async def top(self, game: str, level: str | None) -> list[Leader]: ...


class Workers(Protocol):
    async def think(self, work: Callable[..., T], *given: Any) -> T: ...


class HostsDevice(Protocol):
    """For tables that live on their host's own device, and so sleep and end with it."""

    async def awake(self) -> None:
        """Returns once it is sure that the device is, and has had any `Room.regroup` done."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Services:
    leaders: Leaderboard
    bots: Workers
    hints: Workers
    """Apart from the bots, so that a sort never queues behind them."""
    store: TableStore | None = None
    limits: Limits = field(default_factory=Limits)
    pace: Pace = field(default_factory=Pace)
    rigged: Iterator[Deal] | None = None
    server_id: str = field(default_factory=lambda: secrets.token_hex(16))
    """As lasting as the store. By it, clients tell this server from another at its address."""
    elsewhere: frozenset[str] = frozenset()
    """The codes of tables that this computer keeps in other stores, and may open here later."""
    ice: Callable[[str], tuple[IceServer, ...]] = lambda _person: ()
    """The STUN and TURN servers for the person with this id, who is in a call."""
    ice_hosts: tuple[str, ...] = ()
    """Their names, which people may read before they join."""
    device: HostsDevice | None = None
    bot_queue: BotQueue = field(default_factory=BotQueue)
    advises_ahead: bool = False
    """Whether the bots' workers work out Teach me before it is asked for."""
    slow_store: SlowStore | None = field(init=False)

    def __post_init__(self) -> None:
        slow = self.store if isinstance(self.store, SlowStore) else None
        object.__setattr__(self, "slow_store", slow)

    def writing(self, code: str) -> Writing:
        return self.slow_store.writing(code) if self.slow_store else None

    def behind(self, code: str) -> bool:
        return self.slow_store is not None and self.slow_store.behind(code)

    def once_written(self, code: str, then: Callable[[], object]) -> None:
        if writing := self.writing(code):
            writing.add_done_callback(lambda _written: then())
        else:
            then()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        if self.device:
            await self.device.awake()


async def wait_for(writing: Writing) -> None:
    if writing:
        # Others wait for it too, so it must outlive a waiter that is cancelled.
        await asyncio.shield(writing)


def now() -> float:
    return asyncio.get_running_loop().time()
