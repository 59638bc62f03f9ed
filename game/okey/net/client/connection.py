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
        self._thread = threading.Thread(target=self._run, name="okey client", daemon=True)
        self._thread.start()

    def close(self, wait: float = 0) -> None:
        """Whatever has been sent goes out first."""
        self.closed = True
        self.send(None)
        self._thread.join(wait)

    def _run(self) -> None:
        why = Why.HOST_LOST
        try:
            why = self._runner(self)
        finally:
            self.inbox.put(Ended(why=why, retry=False))
