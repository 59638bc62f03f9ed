"""Giving up a seat, for however long it takes to tell its server."""

import time
from dataclasses import replace

from okey.errors import BadInput
from okey.net.client.client import Client
from okey.rooms.failures import Why
from okey.storage.kept_seat import KeptSeat
from okey.storage.kept_seats import KeptSeats

TRIES_FOR = 600
"""Seconds. After that the wish waits in the seat's file, for another `Farewell`."""
_BETWEEN_CALLS = 5


class Farewell:
    """The wish is written before anything is sent, and the ticket goes only once it is heard."""

    def __init__(self, seats: KeptSeats, seat: KeptSeat | None, client: Client | None = None):
        """With no `seat` it withdraws a `client` that is still on its way to one."""
        self.heard = False
        self._seats, self._seat = seats, seat
        self._next_call, self._last_call = 0.0, time.monotonic() + TRIES_FOR
        self._client = client
        if seat and not seat.leaving:
            seats.keep(replace(seat, leaving=True))
        if client:
            client.say_goodbye("leave")

    def keep_up(self) -> bool:
        """Whether there is more to do."""
        if self._client is None:
            if self._seat and time.monotonic() >= self._next_call:
                try:
                    self._client = Client.resume(self._seat.ticket, server=self._seat.server)
                except BadInput:
                    # Its file names no address. The seat stays listed, and can be forgotten.
                    return False
                self._client.say_goodbye("leave")
            return self._seat is not None
        self._client.poll()
        client = self._client
        if client.status != "ended":
            return True
        # A server with no id cannot be told from another, and this seat is not wanted anyway.
        self.heard = client.ticket is None or (client.why is Why.BAD_TOKEN and not client.server)
        self._client, self._next_call = None, time.monotonic() + _BETWEEN_CALLS
        if self.heard and self._seat:
            self._seats.drop(self._seat)
        silent = client.why in (Why.UNREACHABLE, Why.HOST_LOST, Why.BUSY, Why.STOPPING)
        return not self.heard and silent and self._next_call < self._last_call

    def close(self) -> None:
        if self._client:
            self._client.disconnect()
        if self._seat:
            self._seats.release(self._seat.path)
