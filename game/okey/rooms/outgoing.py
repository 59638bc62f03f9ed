"""What a connection is to be told, held back until what it tells of has been written."""

import asyncio
from collections import deque

from okey.rooms.ports import Connection, Writing, wait_for


class Outgoing:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._held: deque[tuple[Writing, str | None]] = deque()
        """Each text with what it waits for. None for a text is the closing."""
        self._held_bytes = 0

    @property
    def unsent_bytes(self) -> int:
        return self._held_bytes + self._connection.unsent_bytes

    def send(self, text: str, after: Writing) -> None:
        self._hold(text, after)

    def close(self) -> None:
        self._hold(None, None)

    def abort(self) -> None:
        self._held.clear()
        self._held_bytes = 0
        self._connection.abort()

    async def released(self) -> None:
        """Returns when all that is held now has been handed to the connection."""
        await wait_for(next((after for after, _text in reversed(self._held) if after), None))
        self._release()

    def _hold(self, text: str | None, after: Writing) -> None:
        if after and not (self._held and self._held[-1][0] is after):
            after.add_done_callback(self._release)
        self._held.append((after, text))
        self._held_bytes += len(text or "")
        self._release()

    def _release(self, _written: asyncio.Future[None] | None = None) -> None:
        while self._held and ((after := self._held[0][0]) is None or after.done()):
            if (text := self._held.popleft()[1]) is None:
                self._connection.close()
            else:
                self._held_bytes -= len(text)
                self._connection.send(text)
