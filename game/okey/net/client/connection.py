"""A client's connection, kept up in a thread of its own. It reconnects by itself."""

import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any

from okey.rooms.failures import Why

Fields = dict[str, Any]
Runner = Callable[["Connection"], Why]


class Connection:
    """Besides the server's messages, `inbox` gets "dropped" for a break, and always an "ended"."""

    def __init__(self, site: str, arrival: Fields, patience: float, run: Runner) -> None:
        self.site, self.patience, self._runner = site, patience, run
        self.arrival = arrival
        """The first message of the next connection."""
        self.inbox: SimpleQueue[Fields] = SimpleQueue()
        self.post: Callable[[Fields | None], object] = lambda message: None
        self.closed = False
        self._thread = threading.Thread(target=self._run, name="okey client", daemon=True)
        self._thread.start()

    def send(self, message: Fields) -> None:
        """While the connection is down, a message is dropped."""
        self.post(message)

    def close(self, wait: float = 0) -> None:
        """Whatever has been sent goes out first."""
        self.closed = True
        self.post(None)
        self._thread.join(wait)

    def _run(self) -> None:
        why = Why.HOST_LOST
        try:
            why = self._runner(self)
        finally:
            self.inbox.put({"type": "ended", "why": why})
