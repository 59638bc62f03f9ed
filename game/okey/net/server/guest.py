"""One connection. Sending to it never waits, so a slow client holds nobody up."""

import asyncio
from collections import deque
from collections.abc import Mapping
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from okey.i18n import speaking
from okey.rooms.failures import Why
from okey.rooms.limits import Allowance, Limits

_PARTING_SECONDS = 2


class Guest:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        address: str,
        site: str,
        limits: Limits,
    ) -> None:
        self.address = address
        self.site = site
        """Where this guest's friends will find the server."""
        self.language = "en"
        self.guide = False
        self.ended = False
        self.messages = Allowance(limits.messages)
        self._socket, self._transport = socket, transport
        self._room = limits.unsent_bytes
        self._unsent: deque[bytes] = deque()
        self._writer: asyncio.Task[None] | None = None

    def send(self, message: Mapping[str, object]) -> None:
        if self.ended:
            return
        self._unsent.append(data := msgspec.json.encode(message))
        self._room -= len(data)
        if self._room < 0:
            self.ended = True
            self._transport.abort()
        elif self._writer is None:
            self._writer = asyncio.create_task(self._write())

    def end(self, why: Why, words: str = "") -> None:
        """Say why, and hang up."""
        with speaking(self.language):
            message = {"why": why, "words": words or why.words, "retry": why.passing}
        self.send({"type": "ended", **message})
        self.ended = True
        asyncio.get_running_loop().call_later(_PARTING_SECONDS, self._transport.abort)

    async def flushed(self) -> None:
        if self._writer:
            await asyncio.wait([self._writer], timeout=_PARTING_SECONDS)

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._unsent:
                data = self._unsent.popleft()
                await self._socket.send_frame(data, WSMsgType.TEXT)
                self._room += len(data)
            if self.ended:
                await self._socket.close()
        self._writer = None
