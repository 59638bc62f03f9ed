"""What a line's thread does."""

import asyncio
import random
import ssl
import time
from contextlib import suppress

import aiohttp
import msgspec
import truststore

from okey.net.client.connection import Fields, Line
from okey.rooms.failures import Why
from okey.rooms.limits import MOST_SENT

_ANSWER_SECONDS = 8
_HEARTBEAT_SECONDS = 8
_LONGEST_PAUSE = 3
FIRST_CALL_SECONDS = 10
"""For how long a first call is tried again. macOS fails one while it asks the user's leave."""


def keep_up(line: Line) -> Why:
    """Stay at the table for as long as that can be done, and say why it ended."""
    return asyncio.run(_Dialler(line).keep_up())


class _Dialler:
    def __init__(self, line: Line) -> None:
        self._line = line
        self._welcomes = 0
        self._asked = False
        """Whether the arrival has been sent. Sent twice, it could take two seats."""

    async def keep_up(self) -> Why:
        line, pause, since = self._line, 0.25, time.monotonic()
        connector = aiohttp.TCPConnector(ssl=_trusting_the_system())
        async with aiohttp.ClientSession(connector=connector) as http:
            while not line.hung_up:
                welcomes = self._welcomes
                why, final = await self._call(http)
                if final or not (self._welcomes or self._may_call_again(why, since)):
                    return why
                if self._welcomes > welcomes:
                    pause, since = 0.1, time.monotonic()
                    line.heard.put({"type": "dropped", "why": why})
                if time.monotonic() - since > line.patience:
                    return Why.HOST_LOST
                await asyncio.sleep(pause * random.uniform(0.7, 1.3))
                pause = min(2 * pause, _LONGEST_PAUSE)
        return Why.LEFT

    def _may_call_again(self, why: Why, since: float) -> bool:
        in_time = time.monotonic() - since < FIRST_CALL_SECONDS
        return why is Why.UNREACHABLE and in_time and not self._asked

    async def _call(self, http: aiohttp.ClientSession) -> tuple[Why, bool]:
        """Why this connection ended, and whether that is the end of the matter."""
        try:
            async with asyncio.timeout(_ANSWER_SECONDS) as answering:
                url, beat = f"{self._line.site}/ws", _HEARTBEAT_SECONDS
                async with http.ws_connect(url, heartbeat=beat, max_msg_size=MOST_SENT) as socket:
                    return await self._talk(socket, answering)
        except aiohttp.ClientSSLError:
            return Why.UNTRUSTED, False
        except aiohttp.ClientResponseError as error:
            # A proxy answers 502 for a server that is down.
            return Why.UNREACHABLE if error.status >= 500 else Why.NOT_OKEY, False
        except (aiohttp.ClientError, OSError, UnicodeError):
            return Why.HOST_LOST if self._welcomes else Why.UNREACHABLE, False
        except (msgspec.DecodeError, RecursionError, KeyError):
            return Why.NOT_OKEY, True

    async def _talk(
        self, socket: "aiohttp.ClientWebSocketResponse", answering: asyncio.Timeout
    ) -> tuple[Why, bool]:
        line, loop = self._line, asyncio.get_running_loop()
        outbox: asyncio.Queue[Fields | None] = asyncio.Queue()

        def post(message: Fields | None) -> None:
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(outbox.put_nowait, message)

        line.post, self._asked = post, True
        outbox.put_nowait(None if line.hung_up else line.arrival)
        writer = asyncio.create_task(_write(socket, outbox))
        try:
            async for frame in socket:
                if frame.type is not aiohttp.WSMsgType.TEXT:
                    break
                message = msgspec.json.decode(frame.data, type=Fields)
                if message["type"] == "ended":
                    known = message["why"] in list(Why)
                    return Why(message["why"]) if known else Why.VERSION, not message["retry"]
                if message["type"] == "welcome":
                    answering.reschedule(None)
                    self._welcomed(message["code"], message["token"])
                line.heard.put(message)
        finally:
            writer.cancel()
        return Why.HOST_LOST, False

    def _welcomed(self, code: str, token: str | None) -> None:
        self._welcomes += 1
        again = {"type": "resume", "token": token} if token else {"type": "watch"}
        self._line.arrival.update(again, code=code)


def _trusting_the_system() -> ssl.SSLContext:
    """Python's own context knows no authority at all on a Mac, or in a build."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # This adds SSL_CERT_FILE, which the stores of Windows and macOS would pass over.
    context.set_default_verify_paths()
    return context


async def _write(
    socket: "aiohttp.ClientWebSocketResponse", outbox: "asyncio.Queue[Fields | None]"
) -> None:
    with suppress(ConnectionError):
        while message := await outbox.get():
            await socket.send_frame(msgspec.json.encode(message), aiohttp.WSMsgType.TEXT)
        await socket.close()
