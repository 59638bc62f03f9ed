"""A client's connection, kept up in a thread of its own. It reconnects by itself."""

import threading
from collections.abc import Callable
from queue import SimpleQueue

from okey.rooms.failures import Why
from okey.rooms.server_messages import Ended, Message
from okey.rooms.wire import Fields

Runner = Callable[["Connection"], Why]


class Connection:
    """`inbox` gets an `Ended` for each break, with `retry`, and always a last one without."""

    def __init__(self, site: str, arrival: Fields, patience: float, run: Runner) -> None:
        self.site, self.patience, self._runner = site, patience, run
        self.arrival = arrival
        """The first message of the next connection."""
        self.inbox: SimpleQueue[Message] = SimpleQueue()
        self.send: Callable[[Fields | None], object] = lambda message: None
        """While the connection is down, a message is dropped. None hangs up."""
        self.closed = False
        self.first_call = 0.0
        """For how many seconds the first call is tried, if for longer than is usual."""
        self.answered_by = ""
        """The id of the server that last ended it."""
        self._arrived = False
        self._arriving = threading.Lock()
        self._thread = threading.Thread(target=self._run, name="okey client", daemon=True)
        self._thread.start()

    def close(self, wait: float = 0) -> None:
        """Whatever has been sent goes out first."""
        self.closed = True
        self.send(None)
        self._thread.join(wait)

    def arrive(self) -> Fields | None:
        """The first message, which from now on may have been heard. None once it is closed."""
        with self._arriving:
            self._arrived |= not self.closed
            return None if self.closed else self.arrival

    def withdraw(self) -> bool:
        """Close, and say so, if no seat can have been taken through it or be waiting for it."""
        with self._arriving:
            self.closed |= not self._arrived and self.arrival["type"] != "resume"
            return self.closed

    def _run(self) -> None:
        why = Why.HOST_LOST
        try:
            why = self._runner(self)
        finally:
            self.inbox.put(Ended(why=why, retry=False, server=self.answered_by))
