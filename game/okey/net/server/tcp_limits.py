"""Limits on bare TCP connections, which aiohttp would keep in any number and for any time."""

import asyncio
from collections import Counter
from collections.abc import Callable

from okey.rooms.limits import Limits, Pace

# A browser opens about six connections to fetch the page, besides its WebSocket.
_PER_GUEST = 8
_SPARE = 1000


class Porch:
    """Makes each connection's protocol: aiohttp's own, behind a count and a timer."""

    def __init__(
        self, http: Callable[[], asyncio.Protocol], limits: Limits, pace: Pace, behind_proxy: bool
    ) -> None:
        self.http, self.patience = http, pace.first_message
        self._most = limits.connections + _SPARE
        self._most_each = (
            self._most if behind_proxy else limits.connections_per_address * _PER_GUEST
        )
        self._open: Counter[str] = Counter()
        self._all = 0

    def __call__(self) -> asyncio.Protocol:
        return _Caller(self)

    def let_in(self, address: str) -> bool:
        if self._all >= self._most or self._open[address] >= self._most_each:
            return False
        self._all += 1
        self._open[address] += 1
        return True

    def let_out(self, address: str) -> None:
        self._all -= 1
        self._open[address] -= 1
        if not self._open[address]:
            del self._open[address]


def heard_from(transport: asyncio.Transport | None) -> None:
    """A whole request has arrived, so from here on aiohttp's own timers watch the connection."""
    caller = transport.get_protocol() if transport else None
    if isinstance(caller, _Caller) and caller.silence:
        caller.silence.cancel()


class _Caller(asyncio.Protocol):
    def __init__(self, porch: Porch) -> None:
        self.silence: asyncio.TimerHandle | None = None
        self._porch, self._http, self._address = porch, porch.http(), ""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._address = (transport.get_extra_info("peername") or [""])[0]
        if not self._porch.let_in(self._address):
            transport.close()
            return
        self.silence = asyncio.get_running_loop().call_later(self._porch.patience, transport.close)
        self._http.connection_made(transport)

    def connection_lost(self, error: Exception | None) -> None:
        if self.silence:
            self.silence.cancel()
            self._porch.let_out(self._address)
            self._http.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()
