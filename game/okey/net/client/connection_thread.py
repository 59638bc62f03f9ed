"""What a connection's thread does."""

import asyncio
import random
import ssl
import time
from contextlib import suppress

import aiohttp
import msgspec
import truststore

from okey.errors import BadInput
from okey.net.client.connection import Connection
from okey.rooms import server_messages
from okey.rooms.failures import Why
from okey.rooms.limits import MOST_BYTES, MOST_SENT
from okey.rooms.wire import Fields

_ANSWER_SECONDS = 8
_HEARTBEAT_SECONDS = 8
_LONGEST_PAUSE = 3
FIRST_CALL_SECONDS = 10
"""For how long a first call is tried again. macOS fails one while it asks the user's leave."""
_UNANSWERED_SECONDS = 30
"""And for how long one that was heard, perhaps, and may have taken a seat."""


def stay_connected(connection: Connection) -> Why:
    """Stay at the table for as long as that can be done, and say why it ended."""
    return asyncio.run(_Reconnector(connection).stay_connected())


class _Reconnector:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._welcomes = 0
        self._arrival_sent = False

    async def stay_connected(self) -> Why:
        connection, pause, since = self._connection, 0.25, time.monotonic()
        connector = aiohttp.TCPConnector(ssl=_trusting_the_system())
        async with aiohttp.ClientSession(connector=connector) as http:
            while not connection.closed:
                welcomes = self._welcomes
                why, final = await self._connect(http)
                if final or not (self._welcomes or self._may_retry(why, since)):
                    return why
                if self._welcomes > welcomes:
                    pause, since = 0.1, time.monotonic()
                    connection.inbox.put(server_messages.Ended(why=why, retry=True))
                if time.monotonic() - since > connection.patience:
                    return Why.HOST_LOST
                await asyncio.sleep(pause * random.uniform(0.7, 1.3))
                pause = min(2 * pause, _LONGEST_PAUSE)
        return Why.LEFT

    def _may_retry(self, why: Why, since: float) -> bool:
        seconds = _UNANSWERED_SECONDS if self._arrival_sent else FIRST_CALL_SECONDS
        in_time = time.monotonic() - since < max(seconds, self._connection.first_call)
        return why in (Why.UNREACHABLE, Why.HOST_LOST) and in_time

    async def _may_arrive(self, http: aiohttp.ClientSession) -> bool:
        """A server of release 1.0.0, which has no id, seats someone twice if asked twice."""
        if not self._arrival_sent or self._connection.arrival["type"] in ("resume", "watch"):
            return True
        async with http.get(f"{self._connection.site}/health", allow_redirects=False) as health:
            if health.status >= 500:
                health.raise_for_status()
            return b'"server"' in await health.content.read(MOST_BYTES)

    async def _connect(self, http: aiohttp.ClientSession) -> tuple[Why, bool]:
        """Why this connection ended, and whether that is the end of the matter."""
        try:
            async with asyncio.timeout(_ANSWER_SECONDS) as answering:
                if not await self._may_arrive(http):
                    return Why.UNREACHABLE, True
                url, beat = f"{self._connection.site}/ws", _HEARTBEAT_SECONDS
                async with http.ws_connect(url, heartbeat=beat, max_msg_size=MOST_SENT) as socket:
                    return await self._exchange(socket, answering)
        except aiohttp.ClientSSLError:
            return Why.UNTRUSTED, False
        except aiohttp.ClientResponseError as error:
            # A proxy answers 502 for a server that is down.
            return Why.UNREACHABLE if error.status >= 500 else Why.NOT_OKEY, False
        except (aiohttp.ClientError, OSError, UnicodeError):
            return Why.HOST_LOST if self._welcomes else Why.UNREACHABLE, False
        except msgspec.ValidationError:
            return Why.BAD_MESSAGE if self._welcomes else Why.NOT_OKEY, True
        except (BadInput, KeyError):
            return Why.NOT_OKEY, True

    async def _exchange(
        self, socket: aiohttp.ClientWebSocketResponse, answering: asyncio.Timeout
    ) -> tuple[Why, bool]:
        connection, loop = self._connection, asyncio.get_running_loop()
        outbox: asyncio.Queue[Fields | None] = asyncio.Queue()

        def send(message: Fields | None) -> None:
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(outbox.put_nowait, message)

        connection.send, self._arrival_sent = send, True
        outbox.put_nowait(connection.arrive())
        writer = asyncio.create_task(_write(socket, outbox))
        try:
            async for frame in socket:
                if frame.type is not aiohttp.WSMsgType.TEXT:
                    break
                match message := server_messages.read(frame.data):
                    case server_messages.Ended(why=why, retry=retry):
                        connection.answered_by = message.server
                        return Why(why) if why in list(Why) else Why.VERSION, not retry
                    case server_messages.Welcome(code=code, token=token):
                        answering.reschedule(None)
                        self._welcomed(code, token)
                if message:
                    connection.inbox.put(message)
        finally:
            writer.cancel()
        return Why.HOST_LOST, False

    def _welcomed(self, code: str, token: str | None) -> None:
        self._welcomes += 1
        again = {"type": "resume", "token": token} if token else {"type": "watch"}
        self._connection.arrival.update(again, code=code)


def _trusting_the_system() -> ssl.SSLContext:
    """Python's own context knows no authority at all on a Mac, or in a build."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # This adds SSL_CERT_FILE, which the stores of Windows and macOS would pass over.
    context.set_default_verify_paths()
    return context


async def _write(
    socket: aiohttp.ClientWebSocketResponse, outbox: asyncio.Queue[Fields | None]
) -> None:
    with suppress(ConnectionError):
        while message := await outbox.get():
            await socket.send_frame(msgspec.json.encode(message), aiohttp.WSMsgType.TEXT)
        await socket.close()
