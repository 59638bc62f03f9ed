"""A client's connection, kept up in a thread of its own. It reconnects by itself."""

import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any

from okey.rooms.failures import Why

Fields = dict[str, Any]


class Line:
    """Besides the server's messages, `heard` gets "dropped" for a break, and always an "ended"."""

    def __init__(self, site: str, arrival: Fields, patience: float) -> None:
        self.site, self.patience = site, patience
        self.arrival = arrival
        """The first message of the next connection."""
        self.heard: SimpleQueue[Fields] = SimpleQueue()
        self.post: Callable[[Fields | None], object] = lambda message: None
        self.hung_up = False
        self._thread = threading.Thread(target=self._run, name="okey line", daemon=True)
        self._thread.start()

    def send(self, message: Fields) -> None:
        """While the line is down, a message is dropped."""
        self.post(message)

    def hang_up(self, wait: float = 0) -> None:
        """Whatever has been sent goes out first."""
        self.hung_up = True
        self.post(None)
        self._thread.join(wait)

    def _run(self) -> None:
        why = Why.HOST_LOST
        try:
            # Imported here, so that neither the title nor a frame waits for aiohttp.
            from okey.net.client.connection_thread import keep_up

            why = keep_up(self)
        finally:
            self.heard.put({"type": "ended", "why": why})
