"""Joins the page's lines to the rooms. docs/site.md lists what the two sides say."""

import asyncio
import json
import logging
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any

from okey.device import ports
from okey.device.outbox import Outbox
from okey.device.store import DeviceStore
from okey.rooms.dispatch import Dispatcher
from okey.rooms.failures import Why

_log = logging.getLogger(__name__)


class Switchboard:
    """Runs on the current event loop. `hear` takes JSON, and `post` is given JSON lists."""

    def __init__(self, post: Callable[[str], object], **changes: Any) -> None:
        """Any `changes` are to the `Services`."""
        self.outbox = Outbox(post)
        self._store = DeviceStore(self._write)
        services = ports.services(self._store, self._thinking)
        self.dispatcher = Dispatcher(replace(services, **changes))
        self._lines: dict[int, _Line] = {}
        self._codes: set[str] = set()
        """The tables that the page must not let another tab have."""
        self._answering: set[asyncio.Task[None]] = set()
        asyncio.get_running_loop().set_exception_handler(self._unhandled)

    def hear(self, text: str) -> None:
        match json.loads(text):
            case {"open": number, "held": held, "taken": taken}:
                self._store.reserve(taken)
                line = self._lines[number] = _Line(self, number, held and held["code"])
                if held:
                    self._codes.add(held["code"])
                    if line.asked_for not in self.dispatcher.registry.rooms:
                        self._store.add(held["code"], held["files"])
            case {"line": number, "text": said}:
                if number in self._lines:
                    line = self._lines[number]
                    line.last_answer = self._start(self._answer(line, said))
            case {"close": number}:
                self._start(self._close(number))
            case {"pulse": _}:
                self.outbox.tell(pulse=True)
            case unknown:
                raise ValueError(f"the page said {unknown}")

    def hang_up(self, number: int) -> None:
        if line := self._lines.pop(number, None):
            line.handler.close()
        self._let_go()
        self.outbox.tell(closed=number)

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._answering.add(task := asyncio.create_task(work))
        task.add_done_callback(self._answering.discard)
        return task

    async def _close(self, number: int) -> None:
        """After all that the line has said, since a rack may be waiting behind a slow hint."""
        if (line := self._lines.get(number)) and line.last_answer:
            await asyncio.wait([line.last_answer])
        self.hang_up(number)

    async def _answer(self, line: "_Line", text: str) -> None:
        try:
            await line.handler.receive(text)
        except Exception as error:
            self._fail(error)

    def _unhandled(self, _loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if error := context.get("exception"):
            self._fail(error)
        else:
            _log.error("%s", context["message"])

    def _fail(self, error: BaseException) -> None:
        """A table may be half changed, so all are dropped. The page resumes from its shelf."""
        _log.error("The tables were dropped, to be read again.", exc_info=error)
        self.outbox.tell(fault="memory" if isinstance(error, MemoryError) else "bug")
        for line in self._lines.values():
            line.handler.ended = True
        # Nothing more is asked of a room, since it may be the very thing that fails.
        rooms = self.dispatcher.registry.rooms
        for room in rooms.values():
            room.scheduler.cancel()
            room.table.peers.clear()
        rooms.clear()
        for number in list(self._lines):
            self.hang_up(number)

    def _let_go(self) -> None:
        """A table with no line leaves memory, since another tab may now play on at it."""
        rooms = self.dispatcher.registry.rooms
        wanted = {line.asked_for for line in self._lines.values()}
        for code in sorted((self._codes | rooms.keys()) - wanted):
            if room := rooms.get(code):
                if room.table.peers:
                    continue
                room.close(Why.STOPPING)
            self._codes.discard(code)
            self.outbox.tell(gone=code)

    def _write(self, code: str, files: object) -> None:
        self._codes.add(code)
        self.outbox.write(code, files)

    def _thinking(self) -> None:
        self.outbox.tell(thinking=True)
        self.outbox.flush()


class _Line:
    """The rooms' `Connection` port."""

    unsent_bytes = 0

    def __init__(self, board: Switchboard, number: int, asked_for: str | None) -> None:
        self.asked_for = asked_for
        self.last_answer: asyncio.Task[None] | None = None
        self._board, self._number = board, number
        self.handler = board.dispatcher.open(self, "", "")

    def send(self, text: str) -> None:
        self._board.outbox.tell(line=self._number, text=text)

    def close(self) -> None:
        asyncio.get_running_loop().call_soon(self._board.hang_up, self._number)

    abort = close
