"""The WebSocket: one guest's visit, from the first message to the last, within the limits."""

import asyncio
import ipaddress
from collections import Counter
from contextlib import suppress
from urllib.parse import urlsplit

from aiohttp import WSMsgType, web

from okey import words
from okey.engine import Refused
from okey.errors import BadInput
from okey.i18n import speaking
from okey.languages import first_spoken
from okey.net.server.guest import Guest
from okey.rooms import messages
from okey.rooms.failures import Denied, Why
from okey.rooms.limits import MOST_BYTES, Allowances
from okey.rooms.registry import Hall
from okey.rooms.requests import Requests
from okey.rooms.wire import Fields


class Door:
    def __init__(self, hall: Hall, behind_proxy: bool) -> None:
        self.guests: set[Guest] = set()
        self.arrivals = Allowances(hall.house.limits.arrivals)
        self._hall, self._behind_proxy = hall, behind_proxy
        self._from: Counter[str] = Counter()

    async def visit(self, request: web.Request, site: str) -> web.StreamResponse:
        if not _same_origin(request, site):
            raise web.HTTPForbidden(text="This page was not served from here.")
        limits, pace = self._hall.house.limits, self._hall.house.pace
        # A frame a little over the limit is told why; a far larger one is not even read.
        socket = web.WebSocketResponse(
            timeout=2,
            heartbeat=pace.heartbeat,
            autoping=False,
            compress=False,
            max_msg_size=4 * MOST_BYTES,
        )
        await socket.prepare(request)
        if request.transport is None:
            return socket
        address = self._address(request)
        guest = Guest(socket, request.transport, address, site, limits)
        busy = (
            len(self.guests) >= limits.connections
            or self._from[address] >= limits.connections_per_address
            or not self.arrivals[address].spend()
        )
        visit = _Visit(self._hall, guest, busy)
        self.guests.add(guest)
        self._from[address] += 1
        try:
            await visit.listen(socket, 1 if busy else pace.first_message)
        finally:
            self.guests.discard(guest)
            self._from[address] -= 1
            if not self._from[address]:
                del self._from[address]
            if visit.requests:
                visit.requests.room.lose(guest)
        await guest.flushed()
        return socket

    def _address(self, request: web.Request) -> str:
        """One household: an IPv4 address, or the 64-bit network that IPv6 gives each."""
        forwarded = request.headers.getall("X-Forwarded-For", ()) if self._behind_proxy else ()
        # Only the last entry was written by the proxy, and not by the client.
        text = forwarded[-1].rpartition(",")[2].strip() if forwarded else request.remote or ""
        try:
            address = ipaddress.ip_address(text)
        except ValueError:
            return ""
        if isinstance(address, ipaddress.IPv6Address):
            return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
        return str(address)


def _same_origin(request: web.Request, site: str) -> bool:
    origin = request.headers.get("Origin")
    return origin is None or origin.partition("://")[2].lower() in (
        request.host.lower(),
        urlsplit(site).netloc,
    )


class _Visit:
    def __init__(self, hall: Hall, guest: Guest, busy: bool) -> None:
        self.requests: Requests | None = None
        self._hall, self._guest, self._busy = hall, guest, busy

    async def listen(self, socket: web.WebSocketResponse, patience: float) -> None:
        guest, why = self._guest, Why.BUSY if self._busy else Why.BAD_MESSAGE
        silence = asyncio.get_running_loop().call_later(patience, guest.end, why)
        try:
            async for frame in socket:
                if guest.ended or frame.type is WSMsgType.ERROR:
                    break
                # Pings are answered here, and not by aiohttp, so that they count too.
                if not guest.messages.spend():
                    guest.end(Why.TOO_FAST)
                elif frame.type is WSMsgType.PING:
                    with suppress(ConnectionError):
                        await socket.pong(frame.data)
                elif frame.type is not WSMsgType.PONG:
                    silence.cancel()
                    await self._hear(frame.data)
                if guest.ended:
                    break
                # Frames that are already here would otherwise all be read before anyone else's.
                await asyncio.sleep(0)
        finally:
            silence.cancel()

    async def _hear(self, data: str | bytes) -> None:
        guest, fields = self._guest, {}
        with speaking(guest.language):
            try:
                fields = messages.decoded(data)
                reply = await self.requests.answer(messages.read(fields)) if self.requests else None
                if self.requests is None:
                    self._arrive(fields)
            except Refused as refused:
                reply = _refusal(refused.reason, words.refusal(refused.reason))
            except Denied as denied:
                reply = _refusal(denied.why, denied.why.words)
            except BadInput as error:
                reply = _refusal(Why.BAD_MESSAGE, str(error))
        if reply and self.requests is None:
            guest.end(Why.BAD_MESSAGE, reply["words"])
        elif reply:
            asked = fields.get("id")
            guest.send({**reply, "reply_to": asked if type(asked) is int else None})

    def _arrive(self, fields: Fields) -> None:
        guest = self._guest
        guest.language = first_spoken([str(fields.get("language"))]) or "en"
        guest.guide = fields.get("guide") is True
        with speaking(guest.language):
            try:
                if self._busy:
                    raise Denied(Why.BUSY)
                self.requests = Requests(self._hall.admit(guest, messages.read(fields)), guest)
            except Denied as denied:
                guest.end(denied.why)


def _refusal(why: str, text: str) -> Fields:
    return {"type": "refused", "why": why, "words": text}
