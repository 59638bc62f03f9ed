"""Limits on bare TCP connections, which aiohttp would keep in any number and for any time."""

import asyncio
from collections import Counter
from collections.abc import Callable

from okey.rooms.limits import Limits, Pace

# A browser opens about six connections to fetch the page, besides its WebSocket.
_PER_CLIENT = 8
_SPARE = 1000


class TcpLimiter:
    """Makes each connection's protocol: aiohttp's own, behind a count and a timer."""

    def __init__(
        self, http: Callable[[], asyncio.Protocol], limits: Limits, pace: Pace, behind_proxy: bool
    ) -> None:
        self.http, self.seconds = http, pace.first_message
        self._most = limits.connections + _SPARE
        self._most_each = (
            self._most if behind_proxy else limits.connections_per_address * _PER_CLIENT
        )
        self._open: Counter[str] = Counter()

    def __call__(self) -> asyncio.Protocol:
        return _Limited(self)

    def acquire(self, address: str) -> bool:
        if self._open.total() >= self._most or self._open[address] >= self._most_each:
            return False
        self._open[address] += 1
        return True

    def release(self, address: str) -> None:
        self._open[address] -= 1
        if not self._open[address]:
            del self._open[address]


def cancel_timeout(transport: asyncio.Transport | None) -> None:
    """A whole request has arrived, so from here on aiohttp's own timers watch the connection."""
    protocol = transport.get_protocol() if transport else None
    if isinstance(protocol, _Limited) and protocol.timeout:
        protocol.timeout.cancel()


class _Limited(asyncio.Protocol):
    def __init__(self, limiter: TcpLimiter) -> None:
        self.timeout: asyncio.TimerHandle | None = None
        self._limiter, self._http, self._address = limiter, limiter.http(), ""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._address = (transport.get_extra_info("peername") or [""])[0]
        if not self._limiter.acquire(self._address):
            transport.close()
            return
        self.timeout = asyncio.get_running_loop().call_later(self._limiter.seconds, transport.close)
        self._http.connection_made(transport)

    def connection_lost(self, error: Exception | None) -> None:
        if self.timeout:
            self.timeout.cancel()
            self._limiter.release(self._address)
            self._http.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()
