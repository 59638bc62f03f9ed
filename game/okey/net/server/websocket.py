"""Carries the rooms' messages over an aiohttp WebSocket."""

import asyncio
from collections import deque
from contextlib import suppress
from urllib.parse import urlsplit

from aiohttp import WSMsgType, web

from okey.rooms.addresses import household
from okey.rooms.dispatch import Dispatcher, Handler
from okey.rooms.limits import MOST_BYTES

_CLOSING_SECONDS = 2
_READ_AHEAD = 8


async def serve(
    request: web.Request, dispatcher: Dispatcher, site: str, behind_proxy: bool
) -> web.StreamResponse:
    origin, own = request.headers.get("Origin"), (request.host.lower(), urlsplit(site).netloc)
    if origin is not None and origin.partition("://")[2].lower() not in own:
        raise web.HTTPForbidden(text="This page was not served from here.")
    # A frame a little over the limit is told why; a far larger one is not even read.
    socket = web.WebSocketResponse(
        timeout=_CLOSING_SECONDS,
        heartbeat=dispatcher.services.pace.heartbeat,
        autoping=False,
        compress=False,
        max_msg_size=4 * MOST_BYTES,
    )
    try:
        await socket.prepare(request)
    except ConnectionError:
        # The caller tired of waiting, which is no fault of the server's.
        return web.Response()
    if request.transport is None:
        return socket
    connection = _Connection(socket, request.transport)
    handler = dispatcher.open(connection, _address(request, behind_proxy), site)
    try:
        await _read(socket, handler)
    finally:
        handler.close()
    await handler.sent()
    if connection.writer:
        await asyncio.wait([connection.writer], timeout=_CLOSING_SECONDS)
    return socket


async def _read(socket: web.WebSocketResponse, handler: Handler) -> None:
    """It reads a little ahead of a slow hint, so that a call's signals do not wait for one."""
    unanswered = asyncio.Semaphore(_READ_AHEAD)
    async with asyncio.TaskGroup() as answers:
        async for frame in socket:
            if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                await unanswered.acquire()
                answer = answers.create_task(handler.receive(frame.data))
                answer.add_done_callback(lambda _answer: unanswered.release())
            # Pings are answered here, and not by aiohttp, so that they count too.
            elif frame.type is WSMsgType.ERROR or not handler.count_frame():
                break
            elif frame.type is WSMsgType.PING:
                with suppress(ConnectionError):
                    await socket.pong(frame.data)
            # Frames that are already here would otherwise all be read before anyone else's.
            await asyncio.sleep(0)
            if handler.ended:
                break


def _address(request: web.Request, behind_proxy: bool) -> str:
    forwarded = request.headers.getall("X-Forwarded-For", ()) if behind_proxy else ()
    # Only the last entry was written by the proxy, and not by the client.
    text = forwarded[-1].rpartition(",")[2].strip() if forwarded else request.remote or ""
    return household(text)


class _Connection:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.unsent_bytes = 0
        self.writer: asyncio.Task[None] | None = None
        self._socket, self._transport, self._closing = socket, transport, False
        self._unsent: deque[bytes] = deque()

    def send(self, text: str) -> None:
        self._unsent.append(data := text.encode())
        self.unsent_bytes += len(data)
        self.writer = self.writer or asyncio.create_task(self._write())

    def close(self) -> None:
        self._closing = True
        self.writer = self.writer or asyncio.create_task(self._write())
        asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self.abort)

    def abort(self) -> None:
        self._transport.abort()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._unsent:
                data = self._unsent.popleft()
                await self._socket.send_frame(data, WSMsgType.TEXT)
                self.unsent_bytes -= len(data)
            if self._closing:
                await self._socket.close()
        self.writer = None
