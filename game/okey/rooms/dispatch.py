"""What a transport calls: `Dispatcher.open` for a connection, then `receive` and `close`."""

import asyncio
import logging
from collections.abc import Callable

from msgspec.structs import replace

from okey import words
from okey.engine import Refused
from okey.errors import BadInput
from okey.i18n import speaking
from okey.languages import first_spoken
from okey.rooms import client_messages
from okey.rooms.failures import Denied, Why
from okey.rooms.lesson.requests import LessonRequests
from okey.rooms.lesson.room import LessonRoom
from okey.rooms.limits import TokenBucket, TokenBuckets
from okey.rooms.outgoing import Outgoing
from okey.rooms.ports import Connection, Services, Writing, now, wait_for
from okey.rooms.reception import Reception
from okey.rooms.requests import Requests
from okey.rooms.room import Room
from okey.rooms.server_messages import Ended, Message, Refusal, write
from okey.rooms.wire import Fields

_log = logging.getLogger(__name__)


class Dispatcher:
    """Runs the tables on the current event loop until it is stopped."""

    def __init__(self, services: Services) -> None:
        self.services, self.registry = services, Reception(services)
        self.stopped = False
        self.handlers: set[Handler] = set()
        self._arrivals = TokenBuckets(services.limits.arrivals, now)
        self._tasks = [*map(asyncio.create_task, (self._sweep(), self.registry.keep_saving()))]

    def open(self, connection: Connection, address: str, site: str) -> "Handler":
        """Limits are counted by `address`, and the table's link leads to `site`."""
        limits = self.services.limits
        busy = (
            len(self.handlers) >= limits.connections
            or sum(h.address == address for h in self.handlers) >= limits.connections_per_address
            or not self._arrivals[address].spend()
        )
        self.handlers.add(handler := Handler(self, connection, address, site, busy))
        return handler

    def stop(self) -> None:
        self.stopped = True
        for task in self._tasks:
            task.cancel()
        for room in [*self.registry.rooms.values(), *self.registry.lessons.values()]:
            room.close(Why.STOPPING)
        for handler in list(self.handlers):
            handler.end(Why.STOPPING)

    async def _sweep(self) -> None:
        while True:
            await self.services.sleep(self.services.pace.sweep)
            try:
                self.registry.sweep()
                self._arrivals.forget_the_full()
            except Exception:
                _log.exception("The tables could not be swept.")


class Handler:
    """One connection, from its first message to its last. To its table it is a `Peer`."""

    def __init__(
        self, dispatcher: Dispatcher, connection: Connection, address: str, site: str, busy: bool
    ) -> None:
        self.connection, self.address, self.site = connection, address, site
        self.language, self.guide, self.ended = "en", False, False
        self.knows: set[str] = set()
        self.screen: Callable[[client_messages.Message], client_messages.Message] = lambda it: it
        """A transport's own, which may change a message or raise Denied."""
        self.writing: Callable[[], Writing] = lambda: None
        self._outgoing = Outgoing(connection)
        self._dispatcher, self._busy = dispatcher, busy
        self._frames = TokenBucket(dispatcher.services.limits.messages, now)
        self._in_order = asyncio.Lock()
        self._requests: Requests | None = None
        seconds = 1 if busy else dispatcher.services.pace.first_message
        why = Why.BUSY if busy else Why.BAD_MESSAGE
        self._timeout = asyncio.get_running_loop().call_later(seconds, self.end, why)

    @property
    def room(self) -> Room | None:
        """None until it has been let in."""
        return self._requests.room if self._requests else None

    def count_frame(self) -> bool:
        """Whether one more is within the limit. A transport calls this for its own pings."""
        if not self._frames.spend():
            self.end(Why.TOO_FAST)
        return not self.ended

    async def receive(self, data: str | bytes) -> None:
        fields = client_messages.fields_in(data)
        if fields and self._relayed(fields, len(data)):
            return
        self.count_frame()
        self._timeout.cancel()
        async with self._in_order:
            # The answer would wait in any case, and so no writes pile up behind a slow one.
            await wait_for(self.writing())
            if not self.ended:
                await self._answer(data, fields)
        await self.sent()

    async def sent(self) -> None:
        """Returns when nothing that it has been told so far still waits to be written."""
        await self._outgoing.released()

    def _relayed(self, fields: Fields, size: int) -> bool:
        """Whether it was a call's signal, which waits for nothing and has a limit of its own.

        One that is refused counts as any other message does, so a flood still ends the line.
        """
        if self.ended or not self._requests or not client_messages.is_signal(fields):
            return False
        with speaking(self.language):
            try:
                signal = client_messages.read(fields)
                assert isinstance(signal, client_messages.Signal)
                self._requests.room.call.relay(self, signal, size)
                return True
            except Denied as denied:
                why_not = denied.words or denied.why.words
            except BadInput as error:
                why_not = str(error)
        if self.count_frame():
            self._reply(Refusal(Why.NOT_RELAYED, why_not), fields)
        return True

    def close(self) -> None:
        """The connection has gone, whichever end closed it. The seat is kept."""
        self.ended = True
        self._timeout.cancel()
        self._dispatcher.handlers.discard(self)
        if self._requests:
            self._requests.room.lose(self)

    def send(self, message: Message) -> None:
        if not self.ended:
            self._outgoing.send(write(message), self.writing())
            if self._outgoing.unsent_bytes > self._dispatcher.services.limits.unsent_bytes:
                self.ended = True
                self._outgoing.abort()

    def end(self, why: Why, words: str = "") -> None:
        server = self._dispatcher.services.server_id
        with speaking(self.language):
            self.send(Ended(why=why, words=words or why.words, retry=why.passing, server=server))
        if not self.ended:
            self.ended = True
            self._outgoing.close()

    async def _answer(self, data: str | bytes, found: Fields | None) -> None:
        fields, reply = {}, None
        with speaking(self.language):
            try:
                fields = found or client_messages.decoded(data)
                if self._requests:
                    reply = await self._requests.answer(self.screen(client_messages.read(fields)))
                else:
                    await self._admit(fields)
            except Refused as refused:
                reply = Refusal(refused.reason, words.refusal(refused.reason))
            except Denied as denied:
                reply = Refusal(denied.why, denied.words or denied.why.words)
            except BadInput as error:
                reply = Refusal(Why.BAD_MESSAGE, str(error))
        if isinstance(reply, Refusal) and self._requests is None:
            self.end(Why.BAD_MESSAGE, reply.words)
        elif reply:
            self._reply(reply, fields)

    def _reply(self, reply: Message, asking: Fields) -> None:
        asked = asking.get("id")
        self.send(replace(reply, reply_to=asked if type(asked) is int else None))

    async def _admit(self, fields: Fields) -> None:
        self.language = first_spoken([str(fields.get("language"))]) or "en"
        self.guide = fields.get("guide") is True
        with speaking(self.language):
            try:
                self._check_running()
                if self._busy:
                    raise Denied(Why.BUSY)
                arrival = self.screen(client_messages.read(fields))
                await self._dispatcher.registry.expect(arrival)
                self._check_running()
                if self.ended:
                    return
                room = self._dispatcher.registry.admit(self, arrival)
                asking = LessonRequests if isinstance(room, LessonRoom) else Requests
                self._requests = asking(room, self)
                if isinstance(room, LessonRoom):
                    await room.open()
            except Denied as denied:
                self.end(denied.why, denied.words)

    def _check_running(self) -> None:
        # A stopped server has no tables, and would say of any seat that it has gone.
        if self._dispatcher.stopped:
            raise Denied(Why.STOPPING)
